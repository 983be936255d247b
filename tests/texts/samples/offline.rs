use awale::model::offline::{CacheFault, FaultCause, Offline};
use awale::text::Text;

pub fn format_all(text: &Text) {
    use FaultCause::*;
    use Offline::*;
    for offline in [Caching, Cached, Updating, Uncached(None), Uncacheable] {
        text.offline(&offline);
    }
    for cause in [Network, Stalled, Status(404), Altered, NotScript, NoRoom, Refused] {
        let fault = CacheFault { file: "icons/favicon.png".into(), cause };
        text.offline(&UpdateFailed(fault.clone()));
        text.offline(&Uncached(Some(fault)));
    }
}
