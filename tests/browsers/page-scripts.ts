// Each is sent to a page as text, so it may use nothing from outside itself.

/** Runs before the page's own scripts. WebKit's driver has no way to ask for a page's errors. */
export function noteErrors(): void {
  // Firefox rejects the answers that a page was still reading as it left.
  let isLeaving = false
  addEventListener('beforeunload', () => (isLeaving = true))
  const note = (what: unknown): void => {
    if (isLeaving) return
    const earlier = sessionStorage.getItem('errors') ?? ''
    sessionStorage.setItem('errors', `${earlier}${location.pathname}: ${String(what)}\n`)
  }
  addEventListener('error', ({ message }) => note(message))
  addEventListener('unhandledrejection', ({ reason }) => note(reason))
  addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
    // zod tries it once, to learn that it must do without.
    if (blockedURI !== 'eval') note(`${violatedDirective} blocked ${blockedURI}`)
  })
  console.error = (...parts) => note(parts.join(' '))
}

/** Takes away what scripts gained after Safari 16.4, the oldest that the build is made for. */
export function ageToSafari16(): void {
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()))
  const newer: [object, string][] = [
    [globalThis, 'Iterator navigation requestIdleCallback cookieStore scheduler URLPattern'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [AbortSignal, 'any'],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Promise, 'withResolvers try'],
    [RegExp, 'escape'],
    [Uint8Array, 'fromBase64 fromHex'],
    [Uint8Array.prototype, 'toBase64 toHex'],
    [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf isSupersetOf'],
    [iterators, 'map filter take drop flatMap reduce toArray forEach some every find'],
    [Document.prototype, 'startViewTransition'],
    [Element.prototype, 'checkVisibility'],
    [HTMLElement.prototype, 'popover showPopover hidePopover togglePopover'],
  ]
  for (const [owner, names] of newer)
    for (const name of names.split(' ')) Reflect.deleteProperty(owner, name)
}

/** What is wrong with the page as it is now, and the errors since the last time it was asked. */
export function findFaults(): string[] {
  const { scrollWidth, clientWidth } = document.documentElement
  const faults = (sessionStorage.getItem('errors') ?? '').split('\n').filter(Boolean)
  sessionStorage.removeItem('errors')
  if (scrollWidth > clientWidth) faults.push(`The page is ${scrollWidth} px wide`)

  for (const part of document.querySelectorAll('dialog[open], dialog[open] > *'))
    if (part.scrollWidth > part.clientWidth) faults.push('A dialog scrolls sideways')
  for (const { complete, naturalWidth, currentSrc } of document.images)
    if (complete && currentSrc && naturalWidth === 0) faults.push(`${currentSrc} is broken`)
  const typedIn =
    'select, textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range], [type=hidden])'
  for (const field of document.querySelectorAll<HTMLElement>(typedIn))
    if (field.offsetWidth > 1 && parseFloat(getComputedStyle(field).fontSize) < 16)
      faults.push(`An iPhone would zoom in on ${field.outerHTML.slice(0, 120)}`)
  return faults
}

/** Its fonts and the pictures in view have come, and nothing is still sliding in. */
export function isAtRest(): boolean {
  const isInView = (image: Element): boolean => {
    const { top, right, bottom, left } = image.getBoundingClientRect()
    return bottom > 0 && right > 0 && top < innerHeight && left < innerWidth
  }
  return (
    document.fonts.status === 'loaded' &&
    [...document.images].filter(isInView).every(({ complete }) => complete) &&
    document.getAnimations().every(({ playState }) => playState !== 'running')
  )
}

export function afterPaint(done: () => void): void {
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))
}
