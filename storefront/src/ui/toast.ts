import type { Tone } from './tone'

export type Toast = {
  title: string
  description?: string
  tone?: Tone
  link?: { label: string; to: string }
}

let current: Toast | null = null
const listeners = new Set<() => void>()

/** Shows a short notice in place of the last one, or with `null` takes it away. */
export function toast(next: Toast | null): void {
  current = next
  listeners.forEach((listener) => listener())
}

export const currentToast = (): Toast | null => current

export function subscribeToToasts(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
