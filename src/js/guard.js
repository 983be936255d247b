// Speaks when Rust cannot: while the game loads, and if it fails. It is inlined in the HTML, and
// keeps to ES5 so that it runs in the browsers that are too old for the rest.
(function () {
  var PATIENCE_MILLIS = 4000;

  /**
   * @param {string} selector
   * @param {(element: HTMLElement) => void} visit
   */
  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  /**
   * Of the wordings in the HTML, shows those in the first of these languages that it has.
   * @param {readonly string[]} tags
   */
  function speak(tags) {
    var known = tags.concat('fr').map(function (tag) {
      return tag.slice(0, 2).toLowerCase();
    });
    var language = known.filter(function (code) {
      return /^\w+$/.test(code) && document.querySelector('[data-wording][lang="' + code + '"]');
    })[0];
    each('[data-wording]', function (wording) {
      wording.hidden = wording.lang !== language;
    });
  }

  function canRun() {
    return 'WebAssembly' in window && 'noModule' in HTMLScriptElement.prototype;
  }

  /** An older browser may play all the same, so this only explains a failure. */
  function isSupported() {
    return canRun() && 'inert' in HTMLElement.prototype && CSS.supports('height', '1svh');
  }

  /** @param {boolean} crashed */
  function fail(crashed) {
    var failure = document.getElementById('failure');
    if (!failure || !failure.hidden) return;
    var cause = !isSupported() ? 'old' : crashed ? 'crash' : 'load';
    if (document.querySelector('[data-position]')) speak([document.documentElement.lang]);
    each('[data-cause]', function (part) {
      part.hidden = part.getAttribute('data-cause') !== cause;
    });
    each('#app', function (app) {
      app.inert = true;
    });
    failure.hidden = false;
    failure.focus();
  }

  function reload() {
    location.reload();
  }

  /** The cached build may be at fault. It is given up only if the host is there to replace it. */
  function recover() {
    if (!canRun() || !navigator.serviceWorker) return reload();
    var script = new URL('service-worker.js', location.href).href;
    setTimeout(reload, PATIENCE_MILLIS);
    Promise.all([navigator.serviceWorker.getRegistration(), fetch(script, { cache: 'no-store' })])
      .then(function (found) {
        var registration = found[0];
        var isOurs = registration && registration.scope + 'service-worker.js' === script;
        var isServed = found[1].ok && /javascript/.test(found[1].headers.get('Content-Type') || '');
        return registration && isOurs && isServed && registration.unregister();
      })
      .then(reload, reload);
  }

  each('#failure button', function (button) {
    button.onclick = function () {
      // A link sets the saved game aside before it is drawn.
      var link = button.getAttribute('data-link');
      if (link) history.replaceState(null, '', link);
      recover();
    };
  });

  // Errors of the browser's extensions and of the computer's worker come here too, and are not fatal.
  addEventListener(
    'error',
    function (event) {
      var script = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
      if (/\/build-\w+\/page\./.test(script)) fail(!!document.querySelector('[data-position]'));
    },
    true
  );
  addEventListener('awale-failure', function () {
    fail(false);
  });
  addEventListener('awale-panic', function () {
    fail(true);
  });

  speak(navigator.languages || [navigator.language]);
  if (!canRun()) fail(false);
})();
