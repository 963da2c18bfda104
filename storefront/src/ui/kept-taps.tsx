import { useEffect, type ReactElement } from 'react'
import { InlineScript } from '~/lib/early/inline-script'
import { keepTaps } from '~/lib/early/keep-taps'
import { ServerOnly } from '~/lib/early/server-only'
import { useT } from '~/lib/use-t'
import { Alert } from './alert'
import { Button } from './button'

const READY_EVENT = 'shop-ready'
const NOTICE_ID = 'stalled'
const PATIENCE_MS = 10_000

// A control whose panel is already in the page shows that instead.
const KEPT = '[data-kept]:not([aria-expanded][aria-controls])'
const SPINS = `:is(a,button)${KEPT}:not(:has(img))`

/** A spinner takes the place of a button's icon, as when it is loading. */
const PENDING_LOOK = `${KEPT}{opacity:.7;cursor:progress;animation:pulse 1s infinite}
${SPINS}>svg{display:none}
${SPINS}:not(:has(svg))::before{margin-right:.4em}
${SPINS}::before{content:"";display:inline-block;flex:none;width:1em;height:1em;border:2px solid;border-right-color:transparent;border-radius:50%;animation:spin .7s linear infinite}`

function Keeper(): ReactElement {
  const t = useT()
  return (
    <>
      <style>{PENDING_LOOK}</style>
      <div id={NOTICE_ID} hidden>
        <Alert
          tone="warning"
          position="fixed"
          insetX="4"
          bottom="4"
          zIndex="toast"
          maxW="md"
          mx="auto"
          boxShadow="raised"
          action={
            <Button variant="outline" size="sm">
              {t('error.refresh')}
            </Button>
          }
        >
          {t('error.stalled')}
        </Alert>
      </div>
      <InlineScript
        run={keepTaps}
        input={{ readyEvent: READY_EVENT, noticeId: NOTICE_ID, patienceMs: PATIENCE_MS }}
      />
    </>
  )
}

/** For the root, once, before any control. With it, none is dead while the scripts are on their way. */
export function KeptTaps(): ReactElement {
  useEffect(() => void dispatchEvent(new Event(READY_EVENT)), [])
  return <ServerOnly>{import.meta.env.SSR && <Keeper />}</ServerOnly>
}
