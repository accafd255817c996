// The pages that the adventure keeps, and what is asked of the server about them.

import { data, token, urls, words } from "../page.js";

export let { photos } = data;
const watchers = [];

export const watchPhotos = (watcher) => watchers.push(watcher);
export const address = (path) => `${urls.edit.replace(/edit\/$/, path)}?key=${data.key}`;
export const addressOf = (photo) => address(`pages/${photo.digest}/`);
export const pictureAddress = ({ digest }) => `${urls.picture}?digest=${digest}`;

// Resolves to the answer, or to {error}.
export async function ask(url, method = "GET", body = undefined) {
  const response = await fetch(url, { method, body, headers: { "X-CSRFToken": token() } }).catch(() => null);
  if (!response) return { error: words.noAnswer };
  if (response.redirected || response.status === 403) return { error: words.signedOut };
  if (response.status === 413) return { error: words.pictureTooLarge };
  if (response.status === 404) return { error: words.pageGone };
  const answer = await response.json().catch(() => ({ error: words.failed }));
  if (answer.photos && JSON.stringify(answer.photos) !== JSON.stringify(photos)) {
    photos = answer.photos;
    for (const watcher of watchers) watcher();
  }
  return answer;
}

export function upload(file, page = 1) {
  if (file.size > data.limits.pictureBytes) return { error: words.pictureTooLarge };
  const form = new FormData();
  form.set("file", file);
  form.set("page", page);
  return ask(address("pages/"), "POST", form);
}

export const refresh = () => ask(address("pages/"));
export const photoNamed = (digest) => photos.find((photo) => photo.digest === digest);

export async function extentOf(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return [image.naturalWidth, image.naturalHeight];
}
