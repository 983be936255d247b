// Asks for the wasm and what it needs, and shows a message if the app fails. This script is inlined in the
// HTML, and keeps to ES5 so that it runs in browsers that are too old for the app.
(function () {
  var PATIENCE_MILLIS = 4000;
  /**
   * A start from the cache hides the loading screen for this long, because the real board is drawn
   * sooner if the empty one is not drawn first.
   */
  var CACHED_START_MILLIS = 800;
  /** This wasm module tests for SIMD: it declares one function type, which returns a vector. */
  var VECTOR_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  var root = document.documentElement;
  var wasm = String(root.getAttribute('data-wasm'));

  /**
   * @param {string} selector
   * @param {(element: HTMLElement) => void} visit
   */
  function each(selector, visit) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), visit);
  }

  /** Returns the first of the browser's languages that the HTML has texts in, or else French. */
  function language() {
    var tags = (navigator.languages || [navigator.language]).concat('fr');
    return tags
      .map(function (tag) {
        return tag.slice(0, 2).toLowerCase();
      })
      .filter(function (code) {
        return /^\w+$/.test(code) && document.querySelector('[data-wording][lang=' + code + ']');
      })[0];
  }

  /** When storage is blocked, even reading `navigator.serviceWorker` may throw. */
  function isFromCache() {
    try {
      return !!navigator.serviceWorker.controller;
      // ES5 requires a catch clause to name its error.
      // eslint-disable-next-line no-unused-vars
    } catch (refusal) {
      return false;
    }
  }

  function hasStarted() {
    return !!document.getElementById('app');
  }

  /** @param {Error | null | undefined} error A panic of the page's wasm comes as a trap. */
  function isPanic(error) {
    return !!error && error.name === 'RuntimeError';
  }

  function showLoading() {
    root.className = '';
  }

  function canRun() {
    return !!window.WebAssembly;
  }

  /** Ranges in media queries stand for Safari 16.4, the first with SIMD. */
  function isRecent() {
    var styles = 'inert' in HTMLElement.prototype && CSS.supports('height', '1svh');
    return styles && matchMedia('(width >= 0px)').matches;
  }

  /**
   * Returns why this browser cannot run the app, or ''. It is asked only after a failure, since an old
   * browser may still work.
   */
  function missingSupport() {
    if (!isRecent()) return 'old';
    if (!canRun()) return 'no-wasm';
    return WebAssembly.validate(new Uint8Array(VECTOR_MODULE)) ? '' : 'no-simd';
  }

  /** @param {boolean} crashed */
  function fail(crashed) {
    var failure = document.getElementById('failure');
    if (!failure || !failure.hidden) return;
    var cause = missingSupport() || (crashed ? 'crash' : 'load');
    showLoading();
    each('[data-cause]', function (part) {
      part.hidden = part.getAttribute('data-cause') !== cause;
    });
    each('#loading, #app', function (app) {
      app.inert = true;
    });
    failure.hidden = false;
    each('#failure [role=alert]', function (alert) {
      alert.focus();
    });
  }

  /**
   * The wasm needs its texts before it draws, and they are most often in the browser's language. A
   * first visit to the board can start with a part of them.
   */
  function fetchLikelyTexts() {
    var file = isFromCache() || location.hash ? '/messages.ftl' : '/first.ftl';
    return fetch(wasm.replace('page.wasm', 'locales/' + root.lang + file))
      .then(function (response) {
        return response.ok ? response.text() : null;
      })
      .catch(function () {
        return null;
      });
  }

  /**
   * The database takes several trips to another process, so the two rows that a start needs are read
   * while the wasm loads. If that fails or is slow, the app asks for them itself.
   * @param {(rows: unknown) => void} give
   */
  function readProfile(give) {
    var opening = indexedDB.open('awale:' + location.pathname.replace(/[^/]*$/, ''));
    setTimeout(give, CACHED_START_MILLIS);
    opening.onsuccess = function () {
      var table = opening.result.transaction('rows').objectStore('rows');
      var reading = table.getAll(IDBKeyRange.lowerBound('profile'));
      reading.onsuccess = function () {
        give(reading.result);
      };
      opening.result.close();
    };
    // Creating the database is left to the app.
    opening.onupgradeneeded = function () {
      if (opening.transaction) opening.transaction.abort();
    };
    opening.onerror = function (event) {
      event.preventDefault();
      give(null);
    };
  }

  function reload() {
    location.reload();
  }

  /**
   * Reloads the page. If a cached build did not start and the host can serve a replacement, the
   * service worker is unregistered first.
   */
  function recover() {
    if (hasStarted() || !canRun() || !isFromCache()) return reload();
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
      // Opening a link sets the saved game aside before it is drawn, so it cannot crash again.
      var link = button.getAttribute('data-link');
      if (link) history.replaceState(null, '', link);
      if (link) reload();
      else recover();
    };
  });

  // Errors of the browser's extensions and of the computer's worker come here too, and are not fatal.
  addEventListener(
    'error',
    function (event) {
      var script = event.target instanceof HTMLScriptElement ? event.target.src : event.filename;
      if (isPanic(event.error)) fail(true);
      else if (/\/build-\w+\/page\./.test(script)) fail(hasStarted());
    },
    true
  );
  addEventListener('awale-failure', function () {
    fail(false);
  });
  addEventListener('unhandledrejection', function (event) {
    if (isPanic(event.reason)) fail(true);
  });

  root.lang = language();
  // Safari may read the manifest before the app has started and named its own.
  each('[rel=manifest]', function (link) {
    link.setAttribute('href', 'manifest-' + root.lang + '.json');
  });
  if (isFromCache()) {
    root.className = 'from-cache';
    setTimeout(showLoading, CACHED_START_MILLIS);
  }
  if (canRun()) {
    // A preload link would do, but then Chromium does not reuse the code it compiled last time.
    window.awaleWasm = fetch(wasm);
    window.awaleTexts = fetchLikelyTexts();
    // Where storage is denied the reading throws, and gives no rows.
    if (isFromCache()) window.awaleStored = new Promise(readProfile).catch(String);
  } else {
    addEventListener('DOMContentLoaded', function () {
      fail(false);
    });
  }
})();
