//! Reads the executable that a package's validators run, and describes its requirements.

use super::error::{PackageError, STATIC_BUILD_HINT};
use crate::cli::streams::{eprint_line, open_file};
use crate::text::Quoted;
use std::{env, io::Read, path::Path};

/// A substring of the help text, which every build of `chesstab-check` contains.
const HELP_SIGNATURE: &[u8] = b"chesstab-check --kattis";

/// The contents of a Linux ELF file, at least 8 bytes long. Comments use the field names of the ELF
/// specification.
pub struct ValidatorBinary(Vec<u8>);

impl ValidatorBinary {
    /// Reads the file at `path`, or the running executable if `path` is `None`. Prints a warning if
    /// it lacks [`HELP_SIGNATURE`]. Returns an error if it is unreadable or not a Linux ELF file.
    pub fn read_executable(path: Option<&Path>) -> Result<Self, PackageError> {
        let path = path.map_or_else(env::current_exe, |path| Ok(path.into()));
        let path = path.map_err(PackageError::LocateExecutable)?;
        let to_read_error = |cause| PackageError::ReadBinary { path: path.clone(), cause };
        let mut file = open_file(&path).map_err(PackageError::OpenBinary)?;
        let mut bytes = Vec::new();
        (&mut file).take(8).read_to_end(&mut bytes).map_err(to_read_error)?;
        // Byte 7 is EI_OSABI, which is 0 or 3 in a Linux executable.
        if !matches!(bytes[..], [0x7f, b'E', b'L', b'F', _, _, _, 0 | 3]) {
            return Err(PackageError::NotLinuxBinary(path));
        }
        file.read_to_end(&mut bytes).map_err(to_read_error)?;
        if !bytes.windows(HELP_SIGNATURE.len()).any(|window| window == HELP_SIGNATURE) {
            eprint_line(format_args!(
                "Warning: {} does not appear to be a build of chesstab-check.",
                Quoted::from_argument(&path)
            ));
        }
        Ok(Self(bytes))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Returns a message that names the CPU architecture and the C library that the binary
    /// requires.
    pub fn describe_requirements(&self) -> String {
        let architecture = self.detect_architecture();
        let is_dynamic = self.has_interpreter().unwrap_or(true);
        let libc_description =
            if is_dynamic { "the judge's own C library" } else { "no C library" };
        let mut message = format!(
            "The package's validators require Linux on {architecture}, and {libc_description}."
        );
        if is_dynamic || architecture != "x86-64" {
            message +=
                &format!("\nTo build a static binary for any x86-64 judge: {STATIC_BUILD_HINT}.");
        }
        message
    }

    fn detect_architecture(&self) -> &'static str {
        // Offset 18 is the header field `e_machine`.
        match self.read_field(18, 2) {
            Some(3) => "32-bit x86",
            Some(40) => "32-bit ARM",
            Some(62) => "x86-64",
            Some(183) => "64-bit ARM (aarch64)",
            Some(243) => "RISC-V",
            _ => "an unknown architecture",
        }
    }

    /// Returns whether a program header names a dynamic loader, or `None` if the file is truncated.
    fn has_interpreter(&self) -> Option<bool> {
        const PT_INTERP: u64 = 3;
        let is_32_bit = self.0[4] == 1;
        // Read the header fields `e_phoff`, `e_phentsize` and `e_phnum`.
        let table_offset =
            if is_32_bit { self.read_field(28, 4)? } else { self.read_field(32, 8)? };
        let entry_size = self.read_field(if is_32_bit { 42 } else { 54 }, 2)?;
        let entry_count = self.read_field(if is_32_bit { 44 } else { 56 }, 2)?;
        for index in 0..entry_count {
            // The first field of an entry is p_type.
            if self.read_field(table_offset.checked_add(index * entry_size)?, 4)? == PT_INTERP {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Returns the unsigned integer of `length` bytes at `offset`, in the file's byte order, or
    /// `None` if it is out of bounds.
    fn read_field(&self, offset: u64, length: usize) -> Option<u64> {
        let is_big_endian = self.0[5] == 2;
        let bytes = self.0.get(offset.try_into().ok()?..)?.get(..length)?.iter();
        let append_byte = |value, &byte| (value << 8) | u64::from(byte);
        Some(if is_big_endian {
            bytes.fold(0, append_byte)
        } else {
            bytes.rev().fold(0, append_byte)
        })
    }
}
