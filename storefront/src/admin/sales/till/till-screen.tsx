import { chakra, Flex, Grid } from '@chakra-ui/react'
import { parsePesos } from '@vitrina/shared/platform/pesos'
import { TENDERS } from '@vitrina/shared/sales/tenders'
import type { Till, TillList } from '@vitrina/shared/sales/tills'
import { useState, type ReactElement } from 'react'
import { live } from '~/admin/live/live'
import { ListFailure } from '~/admin/ui/list-failure'
import { OnPaper } from '~/admin/ui/on-paper'
import { Muted, Panel } from '~/admin/ui/panel'
import { useList } from '~/admin/ui/use-list'
import { Waiting } from '~/admin/ui/waiting'
import { useApiForm } from '~/forms/use-api-form'
import { PageMeta } from '~/lib/page-meta'
import { useShopName } from '~/lib/site-context'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { PageHeading } from '~/ui/page'
import { Pagination } from '~/ui/pagination'
import { TextField } from '~/ui/text-field'
import { AMOUNT, CashDialog, CloseDialog, TILLS_PATH } from './till-dialogs'
import { TillPayments } from './till-payments'
import { RefundsDue, TillSheet, useDifference } from './till-sheet'

function Opening({ refresh }: { refresh: () => Promise<unknown> }): ReactElement {
  const t = useT()
  const { field, isBusy, failure, onSubmit } = useApiForm((api, { float }) =>
    api(TILLS_PATH, { body: { float: parsePesos(float) } }).finally(refresh),
  )
  return (
    <Panel title={t('till.isClosed')}>
      <Muted>{t('till.openHint')}</Muted>
      <chakra.form noValidate display="grid" gap="4" onSubmit={onSubmit}>
        <TextField
          label={t('till.float')}
          hint={t('till.floatHint')}
          {...AMOUNT}
          {...field('float')}
        />
        {failure && <Alert tone="danger">{failure}</Alert>}
        <Button type="submit" loading={isBusy}>
          {t('till.open')}
        </Button>
      </chakra.form>
    </Panel>
  )
}

function ClosedRow({ till, onShow }: { till: Till; onShow: () => void }): ReactElement | null {
  const t = useT()
  const moment = useMoment()
  const difference = useDifference(till.currency)
  const { closing, expected } = till
  if (!closing) return null
  const uneven = TENDERS.filter((tender) => closing.counted[tender] !== expected[tender])
  return (
    <Flex
      as="li"
      wrap="wrap"
      align="center"
      justify="space-between"
      columnGap="3"
      py="2"
      borderTopWidth="1px"
    >
      <div>
        <Button variant="link" size="sm" onClick={onShow}>
          {moment(closing.at)}
        </Button>
        <Muted mt="-2">{closing.by}</Muted>
      </div>
      <Flex wrap="wrap" gap="1">
        {uneven.length === 0 && <Badge tone="success">{difference(0)}</Badge>}
        {uneven.map((tender) => (
          <Badge key={tender} tone="warning">
            {`${t(`tender.${tender}`)}: ${difference(closing.counted[tender] - expected[tender])}`}
          </Badge>
        ))}
      </Flex>
    </Flex>
  )
}

function ClosedDialog({ till, onClose }: { till: Till; onClose: () => void }): ReactElement {
  const t = useT()
  const shopName = useShopName()
  const footer = <Button onClick={() => print()}>{t('slip.print')}</Button>
  return (
    <Dialog title={t('till.count')} footer={footer} onClose={onClose}>
      <Grid gap="3">
        <TillSheet till={till} />
        <TillPayments till={till} />
      </Grid>
      <OnPaper margin="4mm">
        <chakra.div maxW="md" css={{ '& *': { color: 'inherit' } }}>
          <chakra.h2 mb="3" fontWeight="bold">{`${shopName} · ${t('till.count')}`}</chakra.h2>
          <TillSheet till={till} />
        </chakra.div>
      </OnPaper>
    </Dialog>
  )
}

export function TillScreen(): ReactElement {
  const t = useT()
  const { data, error, mutate, pathOf } = useList<TillList>(TILLS_PATH, live('tills', 'orders'))
  // With the till that it was opened for, which someone else may close meanwhile.
  const [dialog, setDialog] = useState<{ name: 'cash' | 'count'; till: Till }>()
  const refresh = (): Promise<unknown> => mutate()
  const open = data?.open
  const latest = [open, ...(data?.items ?? [])].find((till) => till?.id === dialog?.till.id)
  const props = dialog && {
    till: dialog.till.closing ? dialog.till : (latest ?? dialog.till),
    onClose: () => setDialog(undefined),
  }

  return (
    <>
      <PageMeta title={t('screen.till')} noIndex />
      <PageHeading title={t('screen.till')} />
      {error && <ListFailure title={t('till.loadFailed')} error={error} onRetry={mutate} />}
      {!data && !error && <Waiting />}
      {data && (
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          alignItems="start"
          gap="4"
        >
          {open ? (
            <Panel title={t('till.isOpen')}>
              <Flex wrap="wrap" gap="2" css={{ '& > *': { flex: '1 0 auto' } }}>
                <Button
                  variant="outline"
                  px="4"
                  onClick={() => setDialog({ name: 'cash', till: open })}
                >
                  {t('till.move')}
                </Button>
                <Button px="4" onClick={() => setDialog({ name: 'count', till: open })}>
                  {t('till.close')}
                </Button>
              </Flex>
              <RefundsDue till={open} />
              <TillSheet till={open} />
              <TillPayments key={open.id} till={open} />
            </Panel>
          ) : (
            <Opening refresh={refresh} />
          )}
          <Panel title={t('till.earlier')}>
            {data.total === 0 && <Muted>{t('till.noneYet')}</Muted>}
            <chakra.ul _empty={{ display: 'none' }}>
              {data.items.map((till) => (
                <ClosedRow
                  key={till.id}
                  till={till}
                  onShow={() => setDialog({ name: 'count', till })}
                />
              ))}
            </chakra.ul>
          </Panel>
        </Grid>
      )}
      {data && <Pagination page={data.page} pages={data.pages} pathOf={pathOf} />}
      {props && dialog.name === 'cash' && <CashDialog {...props} refresh={refresh} />}
      {props &&
        dialog.name === 'count' &&
        (props.till.closing ? (
          <ClosedDialog {...props} />
        ) : (
          <CloseDialog
            {...props}
            refresh={refresh}
            onClosed={(till) => setDialog({ name: 'count', till })}
          />
        ))}
    </>
  )
}
