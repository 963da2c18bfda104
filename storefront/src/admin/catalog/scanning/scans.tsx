import { useState, type ReactElement } from 'react'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'

/** The scans that a list doesn't have: not yet, or not at all. */
export type Scans = {
  /** The list isn't saved meanwhile, or it would lack that piece. */
  isPending: boolean
  waitFor: <Answer>(lookup: Promise<Answer>) => Promise<Answer>
  /** They stay until dismissed, since whoever scans a pile isn't watching the screen. */
  misses: string[]
  miss: (problem: string) => void
  dismiss: () => void
}

export function useScans(): Scans {
  const [pending, setPending] = useState(0)
  const [misses, setMisses] = useState<string[]>([])
  return {
    isPending: pending > 0,
    waitFor: (lookup) => {
      setPending((count) => count + 1)
      return lookup.finally(() => setPending((count) => count - 1))
    },
    misses,
    miss: (problem) => setMisses((earlier) => [...earlier, problem]),
    dismiss: () => setMisses([]),
  }
}

export function Misses({ scans: { misses, dismiss } }: { scans: Scans }): ReactElement | null {
  const t = useT()
  if (misses.length === 0) return null
  const action = (
    <Button variant="outline" size="sm" onClick={dismiss}>
      {t('scan.dismiss')}
    </Button>
  )
  return (
    <Alert tone="danger" action={action}>
      {misses.map((problem, index) => (
        <p key={index}>{problem}</p>
      ))}
    </Alert>
  )
}

/** For beside the button that saves, from where a phone doesn't show the misses. */
export function MissCount({ scans: { misses } }: { scans: Scans }): ReactElement | null {
  const t = useT()
  if (misses.length === 0) return null
  return <Alert tone="warning">{t('scan.missCount', { count: misses.length })}</Alert>
}
