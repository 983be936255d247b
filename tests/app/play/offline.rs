use awale::model::device::{Action, Install};
use awale::model::offline::{CacheFault, FaultCause, Offline};

use crate::harness::{BrowserRequest, Page};

const READY: &str = "The game is ready to work offline.";
const MISSING: &str = "The site answered with HTTP error 404 for worker.wasm.";

fn failure() -> Action {
    Action::DownloadFailed(CacheFault {
        file: "worker.wasm".into(),
        cause: FaultCause::Status(404),
    })
}

fn shown(page: &Page) -> String {
    page.text().offline(page.app().device().offline())
}

#[test]
fn a_failed_download_names_its_file_and_cause_in_whatever_order_it_is_reported() {
    let ended = || Action::SetOffline(Offline::Uncached(None));
    for reports in [[failure(), ended()], [ended(), failure()]] {
        let mut page = Page::first_visit();
        page.announced.clear();
        reports.into_iter().for_each(|report| page.act(report));
        assert_eq!(
            shown(&page),
            format!("The game could not be saved for offline play. {MISSING}")
        );
        assert_eq!(page.announced, [""; 0]);
    }
}

#[test]
fn installing_is_offered_only_with_an_offline_copy() {
    for way in [Install::Prompt, Install::ShareMenu] {
        let mut page = Page::first_visit();
        page.act(Action::SetInstall(Some(way)));
        assert_eq!(page.app().device().install(), None);
        for (report, offer) in [
            (failure(), None),
            (Action::SetOffline(Offline::Uncacheable), None),
            (Action::SetOffline(Offline::Cached), Some(way)),
            (failure(), Some(way)),
            (Action::SetOffline(Offline::Uncached(None)), None),
        ] {
            page.act(report.clone());
            assert_eq!(page.app().device().install(), offer, "{report:?}");
        }
    }
}

#[test]
fn a_retry_keeps_its_button_and_says_if_it_fails_again() {
    let mut page = Page::first_visit();
    page.act(Action::RetryDownload);
    assert_eq!(page.requests(), []);
    page.act(failure());
    page.act(Action::RetryDownload);
    assert_eq!(page.requests(), [BrowserRequest::RetryOfflineCopy]);
    page.act(Action::SetOffline(Offline::Caching));
    assert!(page.app().device().offers_retry());
    assert_eq!(page.last_announced(), "Getting ready to work offline…");
    page.act(failure());
    assert!(page.last_announced().ends_with(MISSING));

    page.act(Action::RetryDownload);
    page.act(Action::SetOffline(Offline::Cached));
    assert_eq!(shown(&page), READY);
    assert!(!page.app().device().offers_retry());
}

#[test]
fn a_failed_update_leaves_the_game_ready_offline() {
    for end in [Action::UpdateReady, Action::UpToDate] {
        let mut page = Page::first_visit();
        page.act(Action::SetOffline(Offline::Cached));
        page.act(failure());
        page.act(Action::SetOffline(Offline::Cached));
        assert_eq!(
            shown(&page),
            format!("{READY} A new version could not be downloaded. {MISSING}")
        );
        page.act(Action::RetryDownload);
        assert_eq!(shown(&page), format!("{READY} Looking for the new version…"));
        page.act(end);
        assert_eq!(shown(&page), READY);
        assert!(!page.app().device().offers_retry());
    }
}

#[test]
fn the_cause_of_a_failed_retry_is_spoken_even_if_it_comes_late() {
    let mut page = Page::first_visit();
    page.act(failure());
    page.act(Action::RetryDownload);
    page.act(Action::SetOffline(Offline::Uncached(None)));
    let vague = page.last_announced().to_string();
    page.act(failure());
    assert!(page.last_announced() == shown(&page) && shown(&page) != vague, "{vague}");
}
