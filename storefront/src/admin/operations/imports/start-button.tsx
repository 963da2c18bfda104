import type { ReactElement } from 'react'
import { Muted } from '~/admin/ui/panel'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import type { Wording } from './wording'

type StartButtonProps = {
  wording: Wording
  /** Of what would be added or changed. */
  count: number
  /** The file has errors that the owner has not chosen to skip. */
  isBlocked: boolean
  isStale: boolean
  isBusy: boolean
  onStart: () => unknown
}

export function StartButton(props: StartButtonProps): ReactElement {
  const t = useT()
  const { wording, count, isBlocked, isStale, isBusy, onStart } = props
  if (count === 0) return <Alert tone="success">{t(`${wording}.nothingToDo`)}</Alert>
  return (
    <>
      <Button
        size="lg"
        justifySelf={{ md: 'start' }}
        disabled={isBlocked || isStale}
        loading={isBusy}
        onClick={() => onStart()}
      >
        {t(`${wording}.start`, { count })}
      </Button>
      {isBlocked && <Muted>{t('importScreen.blocked')}</Muted>}
    </>
  )
}
