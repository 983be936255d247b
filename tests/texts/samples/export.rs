use awale::model::backup::BackupStatus;
use awale::model::{ExportReport, Message};
use awale::rules::Rules;
use awale::text::Text;

pub fn format_all(text: &Text) {
    for report in [ExportReport::Downloaded, ExportReport::Shared, ExportReport::Refused] {
        text.message(Rules::Oware, &Message::Exported(report));
        text.backup_status(&BackupStatus::Exported(report));
    }
}
