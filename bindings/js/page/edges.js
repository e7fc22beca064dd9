// Fades the edges of a view beyond which there is more to scroll to, as phones show no scrollbar.

/** @type {(view: HTMLElement) => void} */
export function fadeEdges(view) {
  function measure() {
    const beyond = {
      above: view.scrollTop,
      below: view.scrollHeight - view.clientHeight - view.scrollTop,
      left: view.scrollLeft,
      right: view.scrollWidth - view.clientWidth - view.scrollLeft,
    };
    for (const [side, pixels] of Object.entries(beyond)) {
      view.style.setProperty(`--fade-${side}`, pixels > 1 ? "2rem" : "0px");
    }
  }
  view.addEventListener("scroll", measure);
  const observer = new ResizeObserver(measure);
  for (const element of [view, ...view.children]) observer.observe(element);
}
