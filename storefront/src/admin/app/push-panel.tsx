import { chakra, Flex } from '@chakra-ui/react'
import { PUSH_KINDS, type PushKind } from '@vitrina/shared/people/push'
import { use, type ReactElement } from 'react'
import useSWR from 'swr'
import { firstProblem, useSend } from '~/forms/use-send'
import { ApiError } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useLocale } from '~/lib/use-locale'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Checkbox } from '~/ui/choice'
import { PersonContext } from '../session/allowed'
import { ListFailure } from '../ui/list-failure'
import { Muted, Panel } from '../ui/panel'
import { Waiting } from '../ui/waiting'
import { PUSH_HERE, readPushHere, sendTestPush, subscribe, unsubscribe } from './this-device'

/** The person closed the browser's question without an answer. */
class NotAsked extends Error {}

function Failure({ failure }: { failure: unknown }): ReactElement {
  const t = useT()
  const errorMessage = useErrorMessage()
  function explain(): string {
    if (failure instanceof NotAsked) return t('push.unanswered')
    if (!(failure instanceof ApiError)) return t('push.browserFailed')
    if (failure.code === 'not_found') return t('push.gone')
    if (failure.code === 'provider_failed') return t('push.serviceFailed')
    return firstProblem(failure) ?? errorMessage(failure)
  }
  return <Alert tone="danger">{explain()}</Alert>
}

export function PushPanel(): ReactElement {
  const t = useT()
  const moment = useMoment()
  const chooser = { id: use(PersonContext)?.id ?? '', locale: useLocale() }
  const { data, error, mutate } = useSWR(PUSH_HERE, readPushHere, { dedupingInterval: 0 })
  const test = useSend(() => sendTestPush().finally(() => mutate()))
  const choice = useSend(async (_, kinds: PushKind[]) => {
    test.reset()
    try {
      if (kinds.length === 0) return await unsubscribe(chooser)
      // First, since Safari asks only straight after a tap.
      const permission = await Notification.requestPermission()
      if (permission === 'default') throw new NotAsked()
      if (permission === 'granted') await subscribe(chooser, kinds)
    } finally {
      await mutate()
    }
  })
  const device = data?.device
  const kinds = (choice.pending?.length ? choice.pending : device?.kinds) ?? []
  const failure = choice.failure ?? test.failure
  const toggle = (kind: PushKind): unknown =>
    choice.send(PUSH_KINDS.filter((each) => kinds.includes(each) !== (each === kind)))

  return (
    <Panel title={t('push.title')}>
      <Muted>{t('push.hint')}</Muted>
      {error && <ListFailure title={t('push.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data?.obstacle && (
        <Alert tone="warning" title={t(`push.${data.obstacle}`)}>
          {t(`push.${data.obstacle}.help`)}
        </Alert>
      )}
      {device?.failedAt && (
        <Alert tone="warning">{t('push.failed', { moment: moment(device.failedAt) })}</Alert>
      )}
      {device && !device.failedAt && <Alert tone="success" title={t('push.isOn')} />}
      {device && (
        <fieldset>
          <chakra.legend fontWeight="medium">{t('push.kinds')}</chakra.legend>
          {PUSH_KINDS.map((kind) => (
            <Checkbox
              key={kind}
              label={t(`push.${kind}`)}
              checked={kinds.includes(kind)}
              onChange={() => toggle(kind)}
            />
          ))}
        </fieldset>
      )}
      {failure !== undefined && <Failure failure={failure} />}
      {test.answer !== undefined && device && <Alert>{t('push.test.sent')}</Alert>}
      {data && !data.obstacle && (
        <Flex wrap="wrap" gap="2">
          {device && (
            <Button variant="outline" loading={test.isBusy} onClick={() => void test.send()}>
              {t('push.test')}
            </Button>
          )}
          <Button
            variant={device ? 'ghost' : 'solid'}
            loading={choice.isBusy && (!device || choice.pending?.length === 0)}
            onClick={() => void choice.send(device ? [] : [...PUSH_KINDS])}
          >
            {t(device ? 'push.turnOff' : 'push.turnOn')}
          </Button>
        </Flex>
      )}
    </Panel>
  )
}
