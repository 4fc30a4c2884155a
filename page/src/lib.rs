//! The app in a Web Worker.
