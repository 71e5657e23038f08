//! Cripta.
