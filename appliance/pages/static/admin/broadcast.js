// The Broadcast section: the title, the logo and the members' photos that overlays show.

import { button, html, labelled, redraw, setText } from "../parts/dom.js";
import { field } from "../parts/form.js";
import { toast } from "../parts/toast.js";
import { hint, openForm, panel, row, rows } from "./blocks.js";
import { call, poll, press } from "./calls.js";
import { createOverlayAddress } from "./overlay-address.js";
import { matching } from "./seat-names.js";

/** @import { Member } from "./members.js" */

/** The box takes few pixels, so a picture is drawn no larger than this before it is sent. */
const LONGEST_SIDE = 1024;
const MOST_ROWS = 50;

/**
 * Opens any picture that the browser can, the right way up, and returns it as a small PNG.
 * @param {File} file
 * @returns {Promise<Blob | null>} null if it is no picture
 */
async function shrink(file) {
  const image = new Image();
  const opened = await new Promise((resolve) => {
    const reader = new FileReader(); // the page's policy allows data addresses, but not blobs
    image.onload = () => resolve(true);
    image.onerror = reader.onerror = () => resolve(false);
    reader.onload = () => image.setAttribute("src", `${reader.result}`);
    reader.readAsDataURL(file);
  });
  if (!opened) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * Makes a picture and the buttons that change it.
 * @param {string} owner a member's id, or "logo"
 * @param {string} label
 * @param {string | null} [src]
 */
function pictureControls(owner, label, src) {
  const path = `/admin/pictures/${owner}`;
  const input = html("input", { type: "file", accept: "image/*" });
  const verb = src ? "Replace" : "Choose a picture";
  const choose = html("span", { class: "button file-button" }, verb, input);
  const remove = button("button", () => press("DELETE", path), "Remove");
  labelled(input, `${verb}: ${label}`).addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    input.disabled = true;
    const small = await shrink(file);
    if (small) await press("POST", path, small);
    else toast(`${file.name} is not a picture that this browser can open`);
    input.disabled = false;
    input.value = "";
  });
  return [
    src ? html("img", { class: "thumbnail", src, alt: label }) : "",
    choose,
    src ? labelled(remove, `Remove: ${label}`) : "",
  ];
}

/** @param {string} title */
function editTitle(title) {
  const input = { name: "title", value: title, maxlength: 60, autocomplete: "off", autofocus: "" };
  openForm("The broadcast’s title", "Save", [field("Title", input)], (body) =>
    call("POST", "/admin/broadcast", body),
  );
}

/** @type {import("./sections.js").Section["open"]} */
export function broadcastSection(root, leaving) {
  /** @type {Member[]} */
  let members = [];
  /** @type {Map<string, string>} */
  let urls = new Map();
  const [masthead, photos, more] = [rows(""), rows("There is no such member."), hint()];
  const search = field("Find a member", { type: "search", autocomplete: "off" });

  function showPhotos() {
    const found = matching(members, search.querySelector("input")?.value ?? "");
    const shown = found
      .slice(0, MOST_ROWS)
      .map(({ id, name }) => ({ id, name, url: urls.get(id) }));
    redraw(photos, shown, () =>
      shown.map(({ id, name, url }) => row(name, "", ...pictureControls(id, name, url))),
    );
    more.hidden = found.length === shown.length;
    setText(more, `${found.length - shown.length} more: find them by name.`);
  }

  /** @param {import("../overlay/overlay.js").Branding} branding */
  function show({ title, logo, photos }) {
    const edit = button("button", () => editTitle(title), "Set the title");
    redraw(masthead, [title, logo], () => [
      row("Title", title || "None", edit),
      row("Logo", "It is shown on a dark panel.", ...pictureControls("logo", "the logo", logo)),
    ]);
    urls = new Map(photos.map((photo) => [photo.player_id, photo.url]));
    showPhotos();
  }

  const why = hint(
    "The square in the middle of a photo is kept. Anyone who can reach the box can see it.",
  );
  search.addEventListener("input", showPhotos);
  root.append(
    panel("Title and logo", masthead),
    createOverlayAddress(leaving),
    panel("Photos", why, search, photos, more),
  );
  poll("/api/broadcast", leaving, show);
  poll("/admin/members", leaving, (body) => {
    members = body.members;
    showPhotos();
  });
}
