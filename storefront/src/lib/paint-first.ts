/** The scripts, and the messages that they fetch. */
const PRELOAD = /<link rel="(?:modulepreload"|preload" href="[^"]*" as="fetch")[^>]*>/g
const MODULE_SCRIPT = /<script[^>]* type="module".*?<\/script>/s

/** A picture that stalls may hold the scripts back no longer than this. */
const MAX_WAIT_MS = 1000

// It removes itself, so that React finds the body as it rendered it.
const RELEASE_SCRIPTS = `{
const held = document.currentScript.previousElementSibling
const picture = document.querySelector('img[fetchpriority=high]')
const release = () => held.isConnected && held.replaceWith(document.importNode(held.content, true))
document.currentScript.remove()
const afterPaint = () => requestAnimationFrame(() => setTimeout(release))
Promise.resolve(picture?.decode()).then(afterPaint, release)
setTimeout(release, ${MAX_WAIT_MS})
}`

/** Scripts would take most of a slow line, so they wait until the page and its main picture show. */
export function putPaintFirst(html: string, nonce: string): string {
  const hasSomethingToRead = html.includes('<h1')
  if (!hasSomethingToRead) return html
  const preloads = html.match(PRELOAD)?.join('') ?? ''
  const release = `<script nonce="${nonce}">${RELEASE_SCRIPTS}</script>`
  return html
    .replace(PRELOAD, '')
    .replace(MODULE_SCRIPT, (script) => `<template>${preloads}${script}</template>${release}`)
}
