// Tells the server whether this is a phone, where a host who only plays gets the phone's page.

export const isSmall = matchMedia("(max-width: 620px), (pointer: coarse) and (max-height: 500px)").matches;

// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
document.cookie = `tqt_screen=${isSmall ? "small" : "large"}; path=/; max-age=31536000; samesite=lax`;
