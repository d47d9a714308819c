// Puts the tab on the one page of a SCORM package, as app.js does on a site's. ui/site/scorm.py is the other side.
/** @import {Request} from "../tab/wire.js" */
/** @import {Arrival, Opening} from "./app.js" */
/** @import {Package} from "./attendance.js" */
import { Address } from "../tab/address.js";
import { Screen } from "../tab/screen.js";
import { Tab } from "../tab/tab.js";
import { Python } from "../worker/python.js";
import { WorkerWire } from "../worker/wire.js";
import { Attendance } from "./attendance.js";
import { connect } from "./platform.js";
import { Prebuilt } from "./prepared.js";

class Packaged extends Prebuilt {
  enrolled = "";

  /** @param {Request} request @returns {Promise<Request>} */
  async completed(request) {
    const whole = await super.completed(request);
    return { ...whole, site: { ...whole.site, enrolled: this.enrolled } };
  }
}

/** @param {HTMLElement} home @param {Pick<Opening, "listing" | "manifest"> & Package} contents
 * @param {Arrival} arrival */
export function start(home, contents, { root, index, page, languageFor }) {
  const platform = connect();
  const prebuilt = new Packaged(contents.listing, root, index, languageFor);
  prebuilt.enrolled = platform?.student ?? "";
  const wire = new WorkerWire(prebuilt, (onProgress) => new Python(`${root}assets/`, contents.manifest, onProgress));
  const screen = new Screen(home, Promise.resolve(undefined), { onNewPage: () => scrollTo(0, 0) });
  const address = new Address({ root, page, parameters: [], routes: { [index]: page } });
  // What one student left unsent in this tab must not be applied to the next.
  address.key = `spanfit ${root} ${prebuilt.enrolled}`;
  const attendance = new Attendance(
    platform,
    contents,
    screen,
    (trouble, language) => contents.sentences[languageFor(language)][trouble],
  );
  new Tab(address, screen, wire, attendance);
  wire.start();
}
