// The forms that make a game by link, and that take its free seat.

/** @import { DialogBody, FriendForm, InvitationForm } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { html, setText } from "../dom.js";
import { wellFormed } from "../text.js";
import { boardFields, confirmOnEnter, labelled, nameField, radioGroup } from "./fields.js";

/**
 * @param {HTMLElement} parent
 * @param {FriendForm} first
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createFriend(parent, { draft, usual_name, firsts, clocks }, context) {
  const { labels } = context;
  const name = nameField(draft.name, usual_name);
  const board = boardFields(labels, sendDraft);
  const starter = radioGroup(
    labels.who_starts,
    firsts.map(([, title]) => title),
    sendDraft,
  );
  const clock = radioGroup(
    labels.clock,
    clocks.map(([, title]) => title),
    sendDraft,
  );
  const remark = html("p", { class: "faint", "aria-live": "polite" });
  const problem = html("p", { class: "warning pinned", role: "alert" });
  const summary = html("summary");
  const boardPart = html("details", {}, summary, ...board.elements);
  clock.element.append(remark);
  parent.append(
    labelled(labels.your_name, name),
    starter.element,
    clock.element,
    boardPart,
    problem,
  );

  board.fill(draft.board);
  starter.choose(firsts.findIndex(([first]) => first === draft.first));
  clock.choose(clocks.findIndex(([choice]) => choice?.seconds === draft.clock?.seconds));
  for (const input of [name, ...board.inputs]) {
    input.oninput = sendDraft;
    confirmOnEnter(input, context);
  }

  /** @returns {void} */
  function sendDraft() {
    const edited = {
      ...draft,
      name: wellFormed(name.value),
      board: board.size(),
      first: firsts[starter.chosen()]?.[0] ?? draft.first,
      clock: clocks[clock.chosen()]?.[0] ?? null,
    };
    context.send({ Dialog: { EditFriendDraft: edited } });
  }

  return (body) => {
    if ("Friend" in body) {
      setText(summary, body.Friend.board);
      setText(remark, body.Friend.remark);
      setText(problem, body.Friend.problem ?? "");
    }
  };
}

/**
 * @param {HTMLElement} parent
 * @param {InvitationForm} first
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createInvitation(parent, first, context) {
  const name = nameField(first.name, first.usual_name);
  name.oninput = () => {
    context.send({ Dialog: { EditName: wellFormed(name.value) } });
  };
  confirmOnEnter(name, context);
  const problem = html("p", { class: "warning pinned", role: "alert" });
  parent.append(html("p", {}, first.text), labelled(context.labels.your_name, name), problem);

  return (body) => {
    if ("Invitation" in body) {
      setText(problem, body.Invitation.problem ?? "");
    }
  };
}
