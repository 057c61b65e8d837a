//! Words to text.

mod blocks;
mod comments;
mod context;
mod friendly;
mod listing;
mod names;
mod printer;

use spvcheck_binary::{DecodeError, Header, Instructions, RawInstruction, words_of};
use spvcheck_grammar::Op;

use crate::spare;
use blocks::Body;
use comments::Comments;
pub(crate) use context::{Context, unknown_opcode, words_in};
pub use listing::{Excerpt, Listing};
use names::Namer;
pub(crate) use printer::Printer;

/// How much text is gathered before it is written.
const CHUNK_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct DisassemblyOptions {
    pub raw_ids: bool,
    pub header: bool,
    pub indent: bool,
    pub offsets: bool,
    /// Whether an instruction that the grammar does not know is written as `OpUnknown`, instead of being an error.
    pub unknown_opcodes: bool,
    pub color: bool,
    /// Whether sections get headings, and ids a comment with their decorations.
    pub comments: bool,
    pub nested_indent: bool,
    pub reorder_blocks: bool,
    /// Whether strings get escapes for what a terminal would act on. Such text does not assemble to the same module.
    pub for_terminal: bool,
}

/// The module's assembly. A long one comes in chunks that end between characters: all but the last go to `write`.
///
/// Nothing is written unless the whole module decodes. The text is UTF-8, but for what the module's strings hold.
pub fn disassemble<E: From<DecodeError>>(
    bytes: &[u8],
    options: DisassemblyOptions,
    write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<Vec<u8>, E> {
    let words = words_of(bytes)?;
    let context = Context::new(&words, (!options.raw_ids).then(|| Namer::new(words.len())));
    let printer = Printer::new(&context, options, spare::vector(&spare::TEXT, (16 * words.len()).min(CHUNK_BYTES)));
    let comments = options.comments.then(Comments::default);
    let text =
        Disassembler { words: &words, context: &context, options, printer, comments, write, is_decodable: false }.run();
    context.recycle(words.len());
    text
}

struct Disassembler<'a, W> {
    words: &'a [u32],
    context: &'a Context,
    options: DisassemblyOptions,
    printer: Printer<'a>,
    comments: Option<Comments<'a>>,
    write: W,
    is_decodable: bool,
}

impl<'a, E: From<DecodeError>, W: FnMut(&[u8]) -> Result<(), E>> Disassembler<'a, W> {
    fn run(mut self) -> Result<Vec<u8>, E> {
        if self.options.header {
            self.printer.header(Header::of(self.words));
        }
        let arranges_blocks = self.options.nested_indent || self.options.reorder_blocks;
        if arranges_blocks {
            self.check_decodable()?;
        }
        let mut instructions = Instructions::of(self.words);
        while let Some(instruction) = instructions.next().transpose()? {
            if arranges_blocks && instruction.op() == Op::Label {
                let body = Body::starting_at(self.words, instruction.offset, self.context);
                self.body(&body)?;
                instructions = Instructions::starting_at(self.words, body.end());
            } else {
                self.heading(instruction);
                self.line(instruction, 0)?;
            }
        }
        Ok(self.printer.out)
    }

    #[inline(never)]
    fn body(&mut self, body: &Body<'a>) -> Result<(), E> {
        // A section that starts inside a body, as with a first `OpLine`, has its heading above the blocks.
        for instruction in body.blocks(false).flat_map(|block| body.instructions(block)) {
            self.heading(instruction);
        }
        for block in body.blocks(self.options.reorder_blocks) {
            for instruction in body.instructions(block) {
                let depth = block.depth + usize::from(instruction.op() != Op::Label);
                self.line(instruction, if self.options.nested_indent { depth } else { 0 })?;
            }
        }
        Ok(())
    }

    #[inline]
    fn heading(&mut self, instruction: RawInstruction<'_>) {
        if let Some(heading) = self.comments.as_mut().and_then(|comments| comments.heading(instruction)) {
            self.printer.heading(heading);
        }
    }

    #[inline(always)]
    fn line(&mut self, instruction: RawInstruction<'a>, depth: usize) -> Result<(), E> {
        let is_known = self.printer.instruction(instruction, depth)?;
        if is_known && let Some(comments) = &mut self.comments {
            let decorations = comments.decorations(instruction);
            if instruction.op() == Op::Name {
                self.printer.comment_id(instruction.word(1));
            }
            for decoration in decorations {
                self.printer.comment_decoration(decoration);
                self.flush_if_full()?;
            }
        }
        self.printer.end_line();
        self.flush_if_full()
    }

    #[inline(always)]
    fn flush_if_full(&mut self) -> Result<(), E> {
        if self.printer.out.len() < CHUNK_BYTES { Ok(()) } else { self.flush() }
    }

    #[cold]
    fn flush(&mut self) -> Result<(), E> {
        self.check_decodable()?;
        (self.write)(&self.printer.out)?;
        self.printer.out.clear();
        Ok(())
    }

    /// A listing of one chunk, as most are, is spared this pass.
    fn check_decodable(&mut self) -> Result<(), DecodeError> {
        if std::mem::replace(&mut self.is_decodable, true) {
            return Ok(());
        }
        Instructions::of(self.words).try_for_each(|instruction| match self.context.decode(instruction?, |_| ()) {
            Err(error) if self.printer.writes_as_unknown(error) => Ok(()),
            outcome => outcome,
        })
    }
}
