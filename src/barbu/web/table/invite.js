// How others reach a table: its code, its link, and the link as a QR code.

import { h } from "../core/dom.js";
import { t } from "../core/labels.js";
import { session } from "../core/session.js";
import { linkField } from "../parts/forms.js";

export function shareUrl() {
  return (session.me?.share_url ?? location.origin).replace(/\/$/, "");
}

/** @param {string} code */
export function invitation(code) {
  const link = `${shareUrl()}/t/${code}`;
  const unshared = session.me?.owner && !session.me.share_url;
  return h(
    "div",
    { class: "invite" },
    h("p", {}, h("small", {}, t("table-code")), " ", h("strong", { class: "code" }, code)),
    !unshared &&
      h("img", { src: `/_/qr?${new URLSearchParams({ link })}`, alt: t("qr-code"), width: 116, height: 116 }),
    linkField(t("invite-link"), link),
    unshared && h("small", { class: "muted" }, t("unshared")),
  );
}
