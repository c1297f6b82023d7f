//! The window and its frame. The frame has the window's own pixels up to about 1080p, and is scaled up past that.

use crate::view::App;
use pixels::wgpu::{BlendState, SurfaceError};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use std::sync::Arc;
use std::time::Duration;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

/// Frames that may fail in a row. A few do while a window is dragged to a new size.
const PATIENCE: u32 = 300;

pub(super) struct Screen {
    pixels: Pixels<'static>,
    window: Arc<Window>,
    /// The window size that `pixels` is set up for.
    size: PhysicalSize<u32>,
    frame_time: Duration,
    hidden: bool,
    failures: u32,
}

/// The frame for a window. A 4K window gets exactly half its size.
fn frame_size(window: PhysicalSize<u32>) -> PhysicalSize<u32> {
    let area = f64::from(window.width) * f64::from(window.height);
    let scale = if area <= 2560.0 * 1080.0 { 1.0 } else { (1920.0 * 1080.0 / area).sqrt() };
    let side = |side: u32| ((f64::from(side) * scale).round() as u32).max(1);
    PhysicalSize::new(side(window.width), side(window.height))
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop) -> Result<Screen, String> {
        let attributes = Window::default_attributes()
            .with_title("Pegwright")
            .with_inner_size(LogicalSize::new(1280, 720))
            .with_min_inner_size(LogicalSize::new(480, 270));
        // The name by which a desktop finds the game's entry and icon, on X11 and Wayland alike.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "pegwright", "pegwright");
        let window = event_loop.create_window(attributes);
        let window = Arc::new(window.map_err(|error| format!("the window could not be opened ({error})"))?);
        let pixels = PixelsBuilder::new(1, 1, SurfaceTexture::new(1, 1, window.clone()))
            .blend_state(BlendState::REPLACE)
            .build()
            .map_err(|error| {
                format!(
                    "no graphics adapter can draw to this display ({error})\nInstall your graphics card's driver. \
                     On Debian and Ubuntu, libvulkan1 and mesa-vulkan-drivers also work without a card."
                )
            })?;
        // Left alone, wgpu panics if the window changes size while it is being set up.
        pixels.device().on_uncaptured_error(Arc::new(|error| eprintln!("A frame was skipped: {error}")));
        let size = PhysicalSize::new(0, 0);
        Ok(Screen { pixels, window, size, frame_time: Duration::ZERO, hidden: false, failures: 0 })
    }

    /// Frame pixels per window pixel.
    pub fn frame_scale(&self) -> f64 {
        f64::from(frame_size(self.size).width) / f64::from(self.size.width.max(1))
    }

    /// The least time between frames: a little under the monitor's, so that its own pace rules where it has one.
    pub fn frame_time(&self) -> Duration {
        self.frame_time
    }

    pub fn visible(&self) -> bool {
        !self.hidden && self.size.width > 0 && self.size.height > 0
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        self.request_redraw();
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    pub fn request_redraw(&self) {
        if !self.hidden {
            self.window.request_redraw();
        }
    }

    pub fn draw(&mut self, app: &mut App) -> Result<(), String> {
        match self.try_draw(app) {
            Ok(()) => self.failures = 0,
            // A window that is covered, or on a locked screen, may wait for ever.
            Err(pixels::Error::Surface(SurfaceError::Timeout)) => {}
            Err(error) if self.failures == PATIENCE => {
                return Err(format!("the window can no longer be drawn ({error})"));
            }
            Err(_) => {
                self.failures += 1;
                self.size = PhysicalSize::new(0, 0);
                self.request_redraw();
            }
        }
        Ok(())
    }

    fn try_draw(&mut self, app: &mut App) -> Result<(), pixels::Error> {
        let size = self.window.inner_size();
        let frame = frame_size(size);
        let resized = std::mem::replace(&mut self.size, size) != size;
        // A minimised window has no size.
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        if resized {
            self.pixels.set_scaling_mode(if frame == size {
                ScalingMode::PixelPerfect
            } else {
                ScalingMode::Fill
            });
            self.pixels.resize_buffer(frame.width, frame.height)?;
            self.pixels.resize_surface(size.width, size.height)?;
            let millihertz =
                self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            self.frame_time = Duration::from_secs(900) / millihertz.unwrap_or(0).clamp(60_000, 240_000);
        }
        app.draw(self.pixels.frame_mut(), frame.width, frame.height);
        self.window.pre_present_notify();
        self.pixels.render()
    }
}

#[cfg(test)]
mod tests {
    use super::frame_size;

    #[test]
    fn the_frame_has_the_windows_pixels_until_it_is_far_past_1080p() {
        let frame = |width: u32, height: u32| <(u32, u32)>::from(frame_size((width, height).into()));
        assert_eq!(frame(1921, 1199), (1921, 1199));
        assert_eq!(frame(3840, 2160), (1920, 1080));
        assert_eq!(frame(3440, 1440), (2226, 932));
        assert_eq!(frame(0, 0), (1, 1));
    }
}
