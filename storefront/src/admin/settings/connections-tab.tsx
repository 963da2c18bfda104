import { chakra, Flex } from '@chakra-ui/react'
import type { StaffSettings } from '@vitrina/shared/operations/settings-views'
import type { ConnectionList, ConnectionTest } from '@vitrina/shared/settings/connections'
import { Fragment, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { DialogButton } from '~/ui/dialog-button'
import { Skeleton } from '~/ui/skeleton'
import {
  ConnectDialog,
  DisconnectDialog,
  OpenOrders,
  WebhookAddress,
  type ConnectionProps,
} from './connection-dialogs'
import { Group } from './group'
import { TestEmailGroup } from './notifications-tab'
import { CONNECTIONS_API, usePostToConnection } from './use-connections'

const Note = chakra('p', { base: { fontSize: 'sm', color: 'fg.muted', overflowWrap: 'anywhere' } })

export function ConnectedBadge({ isConnected }: { isConnected: boolean }): ReactElement {
  return (
    <Badge tone={isConnected ? 'success' : 'neutral'}>
      {useT()(isConnected ? 'settings.connected' : 'settings.notConnected')}
    </Badge>
  )
}

function Webhook({ connection: { name, webhook } }: ConnectionProps): ReactElement | null {
  const t = useT()
  const moment = useMoment()
  if (!webhook) return null
  const { url, cameAt, refusedAt } = webhook
  const service = t(`connection.${name}`)
  return (
    <>
      <div>
        <WebhookAddress url={url} />
        <Note mt="3">
          {cameAt
            ? t('connection.webhook.came', { date: moment(cameAt) })
            : t(url.startsWith('https:') ? 'connection.webhook.none' : 'connection.webhook.local')}
        </Note>
      </div>
      {refusedAt && refusedAt > (cameAt ?? '') && (
        <Alert tone="warning">
          {t('connection.webhook.refused', { date: moment(refusedAt), service })}
        </Alert>
      )}
    </>
  )
}

function Connection({ connection }: ConnectionProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  const { name, source, saved, values, isTest, isUnreadable, codes } = connection
  const service = t(`connection.${name}`)
  const post = usePostToConnection(name)
  const test = useSend((api) => post<ConnectionTest>(api, '/test'))
  const failure = useProblem(test.failure)
  const problem = test.answer?.problem
  const badges = (
    <>
      <ConnectedBadge isConnected={source !== null} />
      {isTest && <Badge tone="warning">{t('connection.testKeys')}</Badge>}
    </>
  )

  return (
    <Group title={service} hint={t(`connection.${name}.hint`)} badge={badges}>
      {isUnreadable && <Alert tone="danger">{t('connection.unreadable')}</Alert>}
      {isTest && <Alert tone="warning">{t('connection.testKeys.hint')}</Alert>}
      {values.from && (
        <chakra.p overflowWrap="anywhere">{`${values.from} · ${values.host}`}</chakra.p>
      )}
      {values.issuer && (
        <chakra.p overflowWrap="anywhere">{`${values.label} · ${values.issuer}`}</chakra.p>
      )}
      {source && codes && (
        <p>{t('connection.codes', { sent: codes.sent, limit: Number(values.dailyLimit) })}</p>
      )}
      {source && codes && codes.failed > 0 && (
        <Alert tone="warning">
          {t('connection.codes.failed', {
            count: codes.failed,
            error: String(codes.error ?? 'none'),
          })}
        </Alert>
      )}
      {source ? <Webhook connection={connection} /> : <OpenOrders connection={connection} />}
      {source === 'variables' && <Note>{t('connection.byVariables')}</Note>}
      {saved && <Note>{t('connection.saved', { by: saved.by, date: moment(saved.at) })}</Note>}
      <Flex wrap="wrap" gap="2">
        {source && (
          <Button variant="outline" loading={test.isBusy} onClick={() => void test.send()}>
            {t('connection.test')}
          </Button>
        )}
        {source !== 'variables' && (
          <DialogButton
            variant={source ? 'outline' : 'solid'}
            onClickCapture={test.reset}
            dialog={(onClose) => <ConnectDialog {...{ connection, onClose }} />}
          >
            {t(source ? 'connection.change' : 'connection.connect')}
          </DialogButton>
        )}
        {saved && (
          <DialogButton
            onClickCapture={test.reset}
            dialog={(onClose) => <DisconnectDialog {...{ connection, onClose }} />}
          >
            {t('connection.disconnect')}
          </DialogButton>
        )}
      </Flex>
      {test.answer && (
        <Alert tone={problem ? 'danger' : 'success'}>
          {problem
            ? t(`connection.problem.${problem}`)
            : t(`connection.test.${name === 'mail' ? 'mail' : 'provider'}`, { service })}
        </Alert>
      )}
      {failure && <Alert tone="danger">{failure}</Alert>}
    </Group>
  )
}

export function ConnectionsTab({ settings }: { settings: StaffSettings }): ReactElement {
  const t = useT()
  const { data, error, mutate } = useSWR<ConnectionList>(CONNECTIONS_API)
  if (!data && error)
    return <ListFailure title={t('connection.loadFailed')} error={error} onRetry={mutate} />
  if (!data) return <Skeleton h="96" borderRadius="lg" />
  return (
    <>
      {data.items.map((connection) => (
        <Fragment key={connection.name}>
          <Connection connection={connection} />
          {connection.name === 'mail' && connection.source && (
            <TestEmailGroup settings={settings} />
          )}
        </Fragment>
      ))}
    </>
  )
}
