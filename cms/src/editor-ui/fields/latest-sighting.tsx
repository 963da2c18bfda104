'use client'

import type { PropsWithChildren, ReactNode } from 'react'

// Payload draws fields once they near the screen, but reads only the first of an observer's entries.
// A busy browser reports "out of view" and "in view" together, and the fields then never appear.
if (typeof window !== 'undefined') {
  window.IntersectionObserver = class extends IntersectionObserver {
    constructor(report: IntersectionObserverCallback, options?: IntersectionObserverInit) {
      super((entries, observer) => {
        const latest = new Map(entries.map((entry) => [entry.target, entry]))
        report([...latest.values()], observer)
      }, options)
    }
  }
}

/** A provider, so that this file runs before any form is drawn. */
export function LatestSighting({ children }: PropsWithChildren): ReactNode {
  return children
}
