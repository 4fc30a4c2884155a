//! The outside of a PDF file: numbered objects, written one by one, and the table of their places.

use std::io::{self, Write};

use miniz_oxide::DataFormat;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output};
use pdf_writer::{Chunk, Dict, Filter, Ref, Settings};

pub(super) const COMPACT: Settings = Settings { pretty: false };

pub(super) struct PdfFile<'a> {
    out: &'a mut dyn Write,
    written: u64,
    /// Where each object starts, by its number less one.
    offsets: Vec<u64>,
    /// Kept from stream to stream, since its tables are larger than most pages.
    compressor: Box<CompressorOxide>,
}

impl<'a> PdfFile<'a> {
    pub(super) fn start(out: &'a mut dyn Write) -> io::Result<Self> {
        // The high bytes tell programs that copy files that this one is not text.
        const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n";
        out.write_all(HEADER)?;
        let compressor =
            CompressorOxide::with_format_and_level(DataFormat::Zlib, CompressionLevel::BestSpeed);
        Ok(Self {
            out,
            written: HEADER.len() as u64,
            offsets: Vec::new(),
            compressor: Box::new(compressor),
        })
    }

    /// A number for an object that must be written before the file is finished.
    pub(super) fn new_id(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the object `id`, which `build` must put into the chunk.
    pub(super) fn object(&mut self, id: Ref, build: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::with_settings(COMPACT);
        build(&mut chunk);
        self.offsets[id.get() as usize - 1] = self.written;
        self.written += chunk.len() as u64;
        self.out.write_all(chunk.as_bytes())
    }

    /// Writes `data`, compressed, as a new object whose dictionary `describe` may add to.
    pub(super) fn stream(
        &mut self,
        data: &[u8],
        describe: impl FnOnce(&mut Dict<'_>),
    ) -> io::Result<Ref> {
        let mut packed = Vec::new();
        self.compressor.reset();
        compress_to_output(&mut self.compressor, data, TDEFLFlush::Finish, |bytes| {
            packed.extend_from_slice(bytes);
            true
        });
        let id = self.new_id();
        self.object(id, |chunk| describe(chunk.stream(id, &packed).filter(Filter::FlateDecode)))?;
        Ok(id)
    }

    pub(super) fn finish(self, catalog: Ref, info: Ref) -> io::Result<()> {
        let size = self.offsets.len() + 1;
        write!(self.out, "xref\n0 {size}\n0000000000 65535 f \n")?;
        for offset in &self.offsets {
            writeln!(self.out, "{offset:010} 00000 n ")?;
        }
        let (catalog, info) = (catalog.get(), info.get());
        writeln!(self.out, "trailer\n<</Size {size}/Root {catalog} 0 R/Info {info} 0 R>>")?;
        writeln!(self.out, "startxref\n{}\n%%EOF", self.written)
    }
}
