use pegwright::lua::{Sources, Vm};
use pegwright::math::Aim;
use pegwright::run::{Action, Run, Setup};

#[test]
fn the_base_game_loads_and_scores_a_drop() {
    let vm = Vm::load(&Sources::base());
    assert_eq!(vm.faults().collect::<Vec<_>>(), [&Default::default(); 0]);
    let mut log = vec![];
    let mut run = Run::new(&Setup::new("a"), &vm, Some(&mut log)).unwrap();
    run.apply(&Action::Choose(0), &vm, Some(&mut log)).ok();
    run.apply(&Action::Launch(Aim::from_degrees(10.0)), &vm, Some(&mut log)).unwrap();
    run.finish_drop(&vm, Some(&mut log));
    assert_eq!(log.iter().find_map(|event| event.fault()), None);
    assert!(run.stats.total_score > 0.0);
}
