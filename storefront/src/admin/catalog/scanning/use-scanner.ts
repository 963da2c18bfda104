import { useEffectEvent, useLayoutEffect } from 'react'
import { flushSync } from 'react-dom'

/** A scanner types its code far faster than a person can, and ends it with Enter or Tab. */
const GAP_MS = { inAField: 50, elsewhere: 250 }
/** Anything shorter may be quick fingers, if it is what its field takes. */
const SHORTEST_IN_A_FIELD = 6

const SCAN_EVENT = 'vitrina-scan'

type TextField = HTMLInputElement | HTMLTextAreaElement

/** Goes around a field that takes a code of its own, such as a gift card's. */
export const KEEPS_SCANS = { 'data-keeps-scans': '' }

/** React hears only of a value that the element's own setter has set. */
function setValue(field: TextField, value: string): void {
  Reflect.set(field.constructor.prototype, 'value', value, field)
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

function textFieldOf({ target }: KeyboardEvent): TextField | null {
  if (target instanceof HTMLTextAreaElement) return target
  const isField = target instanceof HTMLInputElement && !/radio|checkbox/.test(target.type)
  return isField ? target : null
}

/** Hears a scanner that types, wherever the focus is. A field gets back what it said before. */
export function useScanner(onScan: (code: string) => void): void {
  const scan = useEffectEvent(onScan)

  // Before the screen is painted, or a scan that comes at once would lose its first keys.
  useLayoutEffect(() => {
    let burst = { code: '', at: -Infinity, before: '' }

    function hear(event: KeyboardEvent): void {
      const { key, timeStamp: at } = event
      const field = textFieldOf(event)
      if (event.repeat || field?.closest('[data-keeps-scans]')) return

      const gapMs = field ? GAP_MS.inAField : GAP_MS.elsewhere
      if (at - burst.at > gapMs) burst = { code: '', at, before: field?.value ?? '' }
      if (key.length === 1 && !event.ctrlKey && !event.metaKey) {
        // A space in a code would press the button that has the focus.
        if (key === ' ' && !field && burst.code.trim()) event.preventDefault()
        burst = { ...burst, code: burst.code + key, at }
      }
      if (key !== 'Enter' && key !== 'Tab') return

      const { code, before } = burst
      burst.at = -Infinity
      const takesNumbers = /numeric|decimal/.test(field?.inputMode ?? '')
      const mayBeTyped = field && !(takesNumbers && /\p{L}/u.test(code))
      if (code.trim().length < (mayBeTyped ? SHORTEST_IN_A_FIELD : 2)) return
      event.preventDefault()
      event.stopPropagation()
      if (field) setValue(field, before)
      scan(code)
    }

    const listening = new AbortController()
    const options = { capture: true, signal: listening.signal }
    document.addEventListener('keydown', hear, options)
    document.addEventListener(
      SCAN_EVENT,
      (event) => scan((event as CustomEvent<string>).detail),
      options,
    )
    return () => listening.abort()
  }, [])
}

/** For a screen that says a job is done. A scan starts the next, and goes to the screen of that. */
export function useScanToGoOn(onNext: () => void): void {
  useScanner((code) => {
    flushSync(onNext)
    document.dispatchEvent(new CustomEvent(SCAN_EVENT, { detail: code }))
  })
}
