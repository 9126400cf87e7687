/** Where iOS keeps a site's storage apart, or not for long. It has no feature to test for either. */
import { frame } from "../site.ts";

/** An iPad calls itself a Mac. */
const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function isFragileFrame(): boolean {
  const hosts = Array.from(location.ancestorOrigins ?? []);
  return isIos && frame.inside && hosts.some((origin) => origin !== location.origin);
}

/** It starts with none of what Safari has saved. */
export const isHomeScreenApp = () => "standalone" in navigator && navigator.standalone === true;
