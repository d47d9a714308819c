// The host is sent only what has changed in the view, since an edit that is still on its way may bring a view of its own.
/** @import {View} from "./scene.js" */

/** @param {View} now @param {View} before @returns {Partial<View>} */
export function viewChanges({ cameras, switches, ...rest }, before) {
  return {
    ...changedFields(rest, before),
    cameras: changedFields(cameras, before.cameras),
    switches: changedFields(switches, before.switches),
  };
}

/** @param {View} view @param {Partial<View>} changes @returns {View} */
export function withChanges(view, { cameras, switches, ...rest }) {
  return { ...view, ...rest, cameras: { ...view.cameras, ...cameras }, switches: { ...view.switches, ...switches } };
}

/** @template {object} T @param {T} now @param {T} before */
function changedFields(now, before) {
  const changed = Object.entries(now).filter(([key, value]) => value !== Reflect.get(before, key));
  return /** @type {T} */ (Object.fromEntries(changed));
}
