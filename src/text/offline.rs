//! The state of the offline copy.

use super::lists::paragraph;
use super::{Text, tr};
use crate::model::offline::{CacheFault, FaultCause, Offline};

impl Text {
    pub fn offline(&self, offline: &Offline) -> String {
        let cached = || tr!(self, "offline-cached");
        match offline {
            Offline::Caching => tr!(self, "offline-caching"),
            Offline::Cached => cached(),
            Offline::UpdateFailed(fault) => {
                paragraph([cached(), tr!(self, "offline-update-failed"), self.cache_fault(fault)])
            }
            Offline::Updating => paragraph([cached(), tr!(self, "offline-updating")]),
            Offline::Uncached(fault) => {
                let unknown = || tr!(self, "offline-fault-unknown");
                let reason = fault.as_ref().map_or_else(unknown, |it| self.cache_fault(it));
                paragraph([tr!(self, "offline-uncached"), reason])
            }
            Offline::Uncacheable => tr!(self, "offline-uncacheable"),
        }
    }

    fn cache_fault(&self, CacheFault { file, cause }: &CacheFault) -> String {
        let cause = match *cause {
            FaultCause::Status(status) => {
                return tr!(self, "offline-fault-status", file = file, status = status);
            }
            FaultCause::Network => "network",
            FaultCause::Stalled => "stalled",
            FaultCause::Altered => "altered",
            FaultCause::NotScript => "not-script",
            FaultCause::NoRoom => "no-room",
            FaultCause::Refused => "refused",
        };
        tr!(self, "offline-fault", file = file, cause = cause)
    }
}
