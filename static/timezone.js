// Tells the server this device's time zone, so that it writes dates as they are here.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `tqt_zone=${zone}`;
const isStored = () => document.cookie.split("; ").includes(cookie);

if (zone && !isStored()) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
  const isMisdated = document.querySelector(`time:not([data-zone="${zone}"])`);
  if (isMisdated && isStored()) location.reload();
}
