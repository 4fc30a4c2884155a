//! What the browser has for characters that the built-in font lacks.

use cubingo::__print::DeviceFonts;

pub struct BrowserFonts;

impl DeviceFonts for BrowserFonts {}
