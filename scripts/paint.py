"""What a picture has painted, read from its SVG paths, whether Plotly drew them or they were sketched."""

# A function from a picture's name to its visible shapes, in pixels from its top left corner.
# A line is open and an area is closed, and both have their corners as points. A dot or a ring has its centre.
SHAPES = r"""picture => {
  const plot = document.querySelector(`[data-picture=${picture}] .sf-plot`);
  const frame = plot.getBoundingClientRect();
  const ruler = document.createElementNS("http://www.w3.org/2000/svg", "path");
  plot.querySelector("svg").append(ruler);
  const centreOf = outline => {
    ruler.setAttribute("d", outline);
    const { x, y, width, height } = ruler.getBBox();
    return [x + width / 2, y + height / 2];
  };
  const cornersOf = outline => outline.match(/[^MLZ]+/g).map(pair => pair.split(",").map(Number));
  const isInSight = ([x, y]) => x > -40 && y > -40;
  const shapes = [];
  for (const path of plot.querySelectorAll("path[d]")) {
    const isVisible = path.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (path === ruler || !isVisible) continue;
    const style = getComputedStyle(path), isFilled = style.fill !== "none", toScreen = path.getScreenCTM();
    const [paint, opacity] = isFilled ? [style.fill, style.fillOpacity] : [style.stroke, style.strokeOpacity];
    if (paint === "none" || Number(opacity) === 0) continue;
    const place = ([x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(toScreen);
      return [point.x - frame.x, point.y - frame.y];
    };
    for (const outline of path.getAttribute("d").match(/M[^M]+/g) ?? []) {
      // Plotly moves each marker into place, and we start each with a step from its centre.
      const isMarker = path.hasAttribute("transform") || outline.includes("m");
      const points = (isMarker ? [centreOf(outline)] : cornersOf(outline)).map(place);
      const [marker, figure] = isFilled ? ["dot", "area"] : ["ring", "line"];
      const colour = paint.match(/\d+/g).slice(0, 3).join();
      const width = parseFloat(style.strokeWidth);
      if (points.some(isInSight)) shapes.push({ kind: isMarker ? marker : figure, colour, width, points });
    }
  }
  ruler.remove();
  return shapes;
}"""
