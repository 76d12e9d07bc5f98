// The choice of who plays in each seat.

/** @import { DialogBody, SeatChoice } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { html, setText } from "../dom.js";
import { radioGroup } from "./fields.js";

/**
 * @param {HTMLElement} parent
 * @param {SeatChoice[]} seats
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createPlayers(parent, seats, context) {
  const descriptions = seats.map((seat) => {
    const titles = seat.options.map((option) => option.title);
    const group = radioGroup(seat.heading, titles, (index) => {
      const option = seat.options[index];
      if (option) {
        context.send(option.command);
      }
    });
    group.element.classList.add("seat");
    group.choose(seat.chosen);
    const description = html("p", { class: "faint", "aria-live": "polite" });
    group.element.append(description);
    parent.append(group.element);
    return description;
  });

  return (body) => {
    for (const [index, seat] of ("Players" in body ? body.Players : []).entries()) {
      const description = descriptions[index];
      if (description) {
        setText(description, seat.options[seat.chosen]?.description ?? "");
      }
    }
  };
}
