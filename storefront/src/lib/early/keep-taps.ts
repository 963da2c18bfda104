type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

type Tap = {
  control: HTMLElement
  /** What a field was left at, or what a button offered when it was pressed. */
  state: string
  /** It only opens something or leads somewhere, so the next tap replaces it. */
  isPassing?: boolean
}

export type KeepTapsOptions = {
  /** The window's event for when React answers every control. */
  readyEvent: string
  /** The hidden element that says the scripts are not coming. Its button reloads the page. */
  noticeId: string
  patienceMs: number
}

/**
 * Keeps what is pressed or chosen before the page has hydrated, marks it `data-kept`, and then does
 * it again in order. It is an inline script: see `InlineScript`.
 */
export function keepTaps({ readyEvent, noticeId, patienceMs }: KeepTapsOptions): void {
  const FIELDS = 'input, select, textarea'
  const LINKS = 'a[href^="/"]:not([target]), form[action] [type=submit]'
  const OPENERS = '[aria-haspopup], [aria-expanded]'
  /** Long enough for a press to show that it is at work, or why it is refused. */
  const SETTLE_MS = 100
  const listening = new AbortController()
  const notice = document.getElementById(noticeId)
  let taps: Tap[] = []
  let isReplaying = false
  let isStalled = false
  let patience: number | undefined
  // Such a page has nothing to tap.
  const waiting = setTimeout(() => hasOnlyPlaceholder() && stall(), patienceMs)

  const isField = (control: Element): control is Field => control.matches(FIELDS)
  const isTickable = (control: Element): control is HTMLInputElement =>
    control.matches('[type=checkbox], [type=radio]')

  function stateOf(control: Element): string {
    if (isTickable(control)) return String(control.checked)
    if (isField(control)) return control.value
    return `${control.getAttribute('aria-pressed')} ${control.getAttribute('value')}`
  }

  function mark({ control }: Tap, isKept: boolean): void {
    const face = control.closest('label') ?? control
    face.toggleAttribute('data-kept', isKept)
    if (isKept) face.setAttribute('aria-busy', 'true')
    else face.removeAttribute('aria-busy')
  }

  const hasOnlyPlaceholder = (): boolean => document.querySelector('[data-waiting]') !== null

  function setTaps(next: Tap[]): void {
    taps.forEach((tap) => mark(tap, false))
    taps = next
    taps.forEach((tap) => mark(tap, true))
    notice?.toggleAttribute('hidden', !isStalled || (taps.length === 0 && !hasOnlyPlaceholder()))
  }

  const lasting = (): Tap[] => taps.filter((tap) => !tap.isPassing)

  function keep(control: HTMLElement, before: Tap[], isPassing?: boolean): void {
    setTaps([...before, { control, state: stateOf(control), isPassing }])
    patience ??= window.setTimeout(stall, patienceMs)
  }

  function stall(): void {
    isStalled = true
    setTaps(taps)
  }

  function onInput(event: Event): void {
    const field = event.target
    if (isReplaying || !(field instanceof HTMLElement)) return
    const before = lasting()
    // A named field keeps its own text, which its form reads when it is sent.
    if (field.matches('[name]') && !isTickable(field)) return setTaps(before)
    event.stopPropagation()
    if (!isTickable(field) && before.at(-1)?.control === field) before.pop()
    keep(field, before)
  }

  function onClick(event: MouseEvent): void {
    if (isReplaying || !(event.target instanceof Element)) return
    if (isTickable(event.target)) return event.stopPropagation()
    const control = event.target.closest<HTMLElement>(`button, ${LINKS}`)
    const others = taps.filter((tap) => !tap.control.matches('[aria-expanded]'))
    if (!control) return setTaps(others)
    if (notice?.contains(control)) return location.reload()

    const before = lasting()
    const isLink = control.matches(LINKS)
    if (isLink && (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) return
    // Leaving the page would lose what is still to be done, so a link waits behind it.
    if (isLink && (isStalled || before.length === 0)) return setTaps(before)

    event.preventDefault()
    event.stopPropagation()
    const isImpatience = before.at(-1)?.control === control && !control.matches('[data-repeats]')
    if (control.matches('[aria-expanded][data-kept]')) setTaps(others)
    else if (isImpatience) setTaps(before)
    else keep(control, before, isLink || control.matches(OPENERS))
  }

  /** Hydration may replace a control with one of the same id, as it does in the cart. */
  const successor = (control: HTMLElement): HTMLElement | null =>
    control.isConnected ? control : document.getElementById(control.id)

  /** The browser makes no click of a press whose control was replaced under the finger. */
  function onMouseDown({ target, button }: MouseEvent): void {
    const pressed = target instanceof Element && target.closest<HTMLElement>(`button, ${LINKS}`)
    if (!pressed || button !== 0) return
    function finish(event: MouseEvent): void {
      const control = pressed && !pressed.isConnected && successor(pressed)
      if (control && event.composedPath().includes(control)) control.click()
    }
    addEventListener('mouseup', finish, { capture: true, once: true })
  }

  function redo({ control: pressed, state }: Tap): void {
    const control = successor(pressed)
    if (!control) return
    if (isTickable(control)) {
      control.checked = state !== 'true'
      control.click()
    } else if (isField(control)) {
      // React hears of a value only if it differs from the last one set through the element itself.
      control.value = `not ${state}`
      Reflect.set(Object.getPrototypeOf(control), 'value', state, control)
      control.dispatchEvent(new Event('change', { bubbles: true }))
    } else if (stateOf(control) === state) {
      // Otherwise it would now do the opposite, as the heart of something already wished for.
      control.click()
    }
  }

  function replay(previous?: Tap): void {
    // To move on would hide how the press before it ended.
    if (previous && taps[0]?.isPassing) {
      const isAtWork = successor(previous.control)?.matches('[aria-busy]')
      if (isAtWork) return void setTimeout(replay, SETTLE_MS, previous)
      if (document.querySelector('[role=alert]')) setTaps(lasting())
    }
    const [tap, ...rest] = taps
    setTaps(rest)
    if (!tap) return listening.abort()
    // Each in a task of its own, so that it finds the page as the one before left it.
    setTimeout(replay, rest[0]?.isPassing ? SETTLE_MS : 0, tap)
    isReplaying = true
    redo(tap)
    isReplaying = false
  }

  function start(): void {
    clearTimeout(patience)
    clearTimeout(waiting)
    // So that a tap made during the replay starts no other.
    patience = 0
    isStalled = false
    const focused = document.activeElement
    if (focused instanceof HTMLElement && focused.id)
      queueMicrotask(() => successor(focused)?.focus({ preventScroll: true }))
    if (taps.length > 0) setTimeout(replay)
    else replay()
  }

  // Ahead of React, which starts listening before it has finished.
  const options = { capture: true, signal: listening.signal }
  addEventListener('click', onClick, options)
  addEventListener('input', onInput, options)
  addEventListener('mousedown', onMouseDown, options)
  // React would hydrate in the middle of any of these, and replace a control that is being pressed.
  const hurrying =
    'change keydown keypress pointerdown pointerup mousedown mouseup touchstart touchend focusin focusout'
  for (const type of hurrying.split(' '))
    addEventListener(type, (event) => isReplaying || event.stopPropagation(), options)
  addEventListener(readyEvent, start, { once: true })
}
