// The offline copy of the site, and moving on to a new version of it.

/**
 * A new version takes over the next time that the page is out of sight.
 * @param {() => boolean} canReload Whether a reload would bring back all that is on the screen.
 * @returns {Promise<void>}
 */
export async function keepUpToDate(canReload) {
  // Plain HTTP has no service workers. The game works there too, but only online.
  if (!("serviceWorker" in navigator)) {
    return;
  }
  let hasController = navigator.serviceWorker.controller !== null;
  let isOutdated = false;

  /** @returns {void} */
  function reloadIfUnseen() {
    if (isOutdated && document.hidden && canReload()) {
      location.reload();
    }
  }

  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = hasController;
    hasController = true;
    reloadIfUnseen();
  });

  /** @returns {Promise<void>} */
  async function lookForUpdate() {
    try {
      const registration = await navigator.serviceWorker.register("service-worker.js");
      await registration.update();
    } catch {
      // The network is down, or the browser forbids storage. The game needs neither.
    }
  }

  document.addEventListener("visibilitychange", () => {
    reloadIfUnseen();
    if (!document.hidden) {
      void lookForUpdate();
    }
  });
  await lookForUpdate();
}
