//! What came of an export.

use super::{Text, tr};
use crate::model::ExportReport;

impl Text {
    pub fn export_report(&self, report: ExportReport) -> String {
        match report {
            ExportReport::Downloaded => tr!(self, "export-downloaded"),
            ExportReport::Shared => tr!(self, "export-shared"),
            ExportReport::Refused => tr!(self, "export-refused"),
        }
    }
}
