import { useEffect, useState, type ReactElement } from 'react'
import { useSite } from '~/lib/site-context'
import { useT } from '~/lib/use-t'
import { toast } from '~/ui/toast'
import type * as Consent from './consent'

// This file is all that a shop without analytics sends of them.

/** If it fails, nobody is asked and nothing is reported. */
const loadConsent = (): Promise<typeof Consent> => import('./consent')

/** The last child of the page's frame, where its notice ends up below the footer. */
export function Analytics({ inert }: { inert?: boolean }): ReactElement | null {
  const ids = useSite()?.analytics
  const [loaded, setLoaded] = useState<typeof Consent>()
  useEffect(() => {
    // A framed page is a preview in the admin.
    if (ids && window.top === window) loadConsent().then(setLoaded, () => null)
  }, [ids])
  return ids && loaded ? <loaded.AskAndReport ids={ids} inert={inert} /> : null
}

/** For the footer, which styles it. */
export function ConsentButton(): ReactElement | null {
  const t = useT()
  if (!useSite()?.analytics) return null

  const ask = (): Promise<void> =>
    loadConsent().then(
      ({ askAgain }) => askAgain(),
      () => toast({ tone: 'warning', title: t('consent.failed') }),
    )
  return (
    <button type="button" onClick={() => void ask()}>
      {t('consent.title')}
    </button>
  )
}
