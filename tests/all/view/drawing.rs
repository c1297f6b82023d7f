use super::driver::Driver;
use super::play::{hard, shoot};
use pegwright::host::{Host, Memory};
use pegwright::view::input::Device;
use pegwright::view::{App, Options};
use std::path::Path;
use std::sync::Arc;

fn fresh(app: &mut App, width: u32, height: u32) -> Vec<u8> {
    let mut rgba = vec![0; (width * height * 4) as usize];
    app.draw(&mut rgba, width, height);
    rgba
}

#[test]
fn repainting_only_what_changed_gives_the_same_picture_as_repainting_everything() {
    let [mut kept, mut whole] = [(); 2].map(|()| Driver::new(Device::Mouse, Some("tiles"), &hard()));
    let mut rgba = fresh(&mut kept.app, 500, 300);
    fresh(&mut whole.app, 500, 300);
    shoot(&mut kept, 2);
    shoot(&mut whole, 2);
    for frame in 0..80 {
        kept.wait(0.1);
        whole.wait(0.1);
        kept.app.draw(&mut rgba, 500, 300);
        assert!(rgba == fresh(&mut whole.app, 500, 300), "frame {frame} differs");
    }
}

#[test]
fn a_window_of_any_shape_is_filled() {
    let mut driver = Driver::new(Device::Mouse, Some("shapes"), "");
    for (width, height) in [(400, 300), (640, 400), (860, 360), (1, 1), (900, 3), (5, 700), (0, 0)] {
        let rgba = fresh(&mut driver.app, width, height);
        assert!(rgba.chunks(4).all(|pixel| pixel[3] == 255), "{width}x{height} has holes");
    }
}

#[test]
fn the_largest_pegs_and_the_most_items_that_a_mod_may_have_are_drawn() {
    let lua = r#"trinket { id = "filler" }
      kit { id = "vast", order = -1, rules = function(_, rules) rules.slots = 100 end,
        on_run_start = function() for _ = 1, 90 do game.give("marble") end end,
        on_round_start = function()
          for _ = 1, 100 do game.give("filler") end
          game.add_peg { x = 0, y = 8800, bend = 8000, sweep = 360, radius = 30 }
          game.add_peg { x = 2300, y = 400, radius = 2000 }
        end }"#;
    let mut driver = Driver::new(Device::Mouse, Some("vast"), lua);
    assert_eq!((driver.run().trinkets().len(), driver.run().bag().len()), (100, 90));
    assert!(fresh(&mut driver.app, 640, 360).chunks(4).all(|pixel| pixel[3] == 255));
    assert_eq!(driver.text_faults(), [""; 0]);
}

#[test]
fn a_still_screen_asks_for_no_drawing() {
    for name in ["choose", "payout", "shop", "pause", "game-over"] {
        let mut driver = super::layout::staged(name, "", 1.0);
        assert!(driver.app.needs_draw());
        driver.wait(8.0);
        fresh(&mut driver.app, 64, 36);
        driver.wait(1.0);
        assert!(!driver.app.needs_draw(), "{name} never comes to rest");
    }
}

#[test]
fn a_mods_own_svg_and_png_icons_are_drawn_and_a_broken_one_is_named() {
    let mut png = vec![];
    let mut encoder = png::Encoder::new(&mut png, 2, 2);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(&[1, 254, 2].repeat(4)).unwrap();
    let svg = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="#fe01fd"/></svg>"##;
    let lua = br#"
      trinket { id = "a", icon = "art/a.svg" } trinket { id = "b", icon = "art/b.png" } trinket { id = "c", icon = "art/c.svg" }
      kit { id = "k", order = -1, on_run_start = function() game.give("a") game.give("b") game.give("c") end }"#;
    let host = Arc::new(Memory::default());
    for (path, bytes) in
        [("main.lua", &lua[..]), ("art/a.svg", svg), ("art/b.png", &png), ("art/c.svg", b"<svg")]
    {
        host.write(&Path::new("/home/mods/art").join(path), bytes).unwrap();
    }
    let mut driver =
        Driver::on(host, Device::Mouse, Options { seed: Some("art".into()), ..Options::default() });
    let rgba = fresh(&mut driver.app, 640, 360);
    for color in [[254, 1, 253], [1, 254, 2]] {
        assert!(rgba.chunks(4).filter(|pixel| pixel[..3] == color).count() > 100, "no {color:?}");
    }
    assert!(driver.shows("The icon art/c.svg of art:c cannot be drawn"));
}

#[test]
fn every_icon_that_the_base_game_names_is_embedded() {
    use pegwright::hook::Scripts;
    let (vm, canvas) = (crate::support::base(), pegwright::view::canvas::Canvas::default());
    let names = vm
        .catalog()
        .defs()
        .iter()
        .flat_map(|def| def.icon.iter().chain(def.symbol.iter().filter(|name| name.len() > 2)));
    let missing: Vec<_> = names.filter(|name| !canvas.has_icon(name)).collect();
    assert!(missing.is_empty(), "run tools/icons.py for {missing:?}");
}

#[test]
fn screenshot_writes_a_png_of_the_size_asked_and_names_the_screens_it_knows() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(crate::support::json(home.path(), "screenshot title out.png --size 320x200").0, 0);
    let file = std::io::Cursor::new(std::fs::read(home.path().join("out.png")).unwrap());
    assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (320, 200));
    let output =
        crate::support::pegwright(home.path()).args(["screenshot", "shopp", "x.png"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("`shop`"));
}
