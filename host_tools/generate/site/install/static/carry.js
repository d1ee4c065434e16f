// Applies a choice of build and board to a page: to what it shows, and to its links.

export function applyChoice(choice) {
  for (const element of document.querySelectorAll("[data-build], [data-board]")) {
    element.hidden = Object.entries(choice).some(([key, value]) => element.dataset[key]?.split(" ").includes(value) === false);
  }
  for (const link of document.querySelectorAll('a[href*=".html"]')) {
    if (link.origin === location.origin) link.search = new URLSearchParams(choice);
  }
}
