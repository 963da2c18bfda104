import { chakra, Flex, Grid, Stack } from '@chakra-ui/react'
import { MAX_STOCKROOM_LINES } from '@vitrina/shared/catalog/stockroom'
import { countUnits } from '@vitrina/shared/sales/count-units'
import type { CounterProductList } from '@vitrina/shared/sales/counter-views'
import { useState, type PropsWithChildren, type ReactElement } from 'react'
import useSWR from 'swr'
import { ListFailure } from '~/admin/ui/list-failure'
import { Muted, Panel } from '~/admin/ui/panel'
import { SaveBar } from '~/admin/ui/save-bar'
import { fieldsOf } from '~/forms/use-send'
import type { ApiError } from '~/lib/api-error'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { DialogButton } from '~/ui/dialog-button'
import { TrashIcon } from '~/ui/icons'
import { QuantityStepper } from '~/ui/quantity-stepper'
import { toast } from '~/ui/toast'
import { findProducts, productsPath, type Picked } from '../scanning/find-products'
import { ScanBox } from '../scanning/scan-box'
import { MissCount } from '../scanning/scans'
import { VariantChoices } from '../scanning/variant-choices'
import { MAX_QUANTITY, type Job, type WorkLine, type Worksheet } from './worksheet'

const RESULTS = 6

type Props = { job: Job; sheet: Worksheet; isBusy: boolean }

function Finder({ job, sheet, isBusy }: Props): ReactElement {
  const t = useT()
  const locale = useLocale()
  const [q, search] = useState('')
  const { data, error, mutate } = useSWR<CounterProductList, ApiError>(
    q.trim() ? productsPath({ q, limit: RESULTS, locale }) : null,
    findProducts,
  )

  function add(picked: Picked, quantity?: number): number | string {
    if (isBusy) return t('stockroom.busy')
    return sheet.add(picked, quantity) ?? t('stockroom.full', { most: MAX_STOCKROOM_LINES })
  }

  function pick(picked: Picked, quantity?: number): void {
    const outcome = add(picked, quantity)
    if (typeof outcome === 'string') toast({ tone: 'danger', title: outcome })
  }

  return (
    <Stack gap="4">
      <ScanBox
        label={t('counter.search')}
        value={q}
        onSearch={search}
        scans={sheet.scans}
        onScan={add}
      />
      {error && <ListFailure title={t('counter.loadFailed')} error={error} onRetry={mutate} />}
      {data?.total === 0 && <Muted fontSize="sm">{t('counter.noMatchHint')}</Muted>}
      {data && (
        <VariantChoices
          products={data.items}
          onPick={pick}
          countOf={(id) => sheet.lines.find(({ variantId }) => variantId === id)?.quantity}
          onPickAll={(product) =>
            product.variants
              .toReversed()
              .forEach((variant) => pick({ product, variant }, job === 'count' ? 0 : 1))
          }
        />
      )}
      {data && data.total > RESULTS && (
        <Muted fontSize="sm">{t('stockroom.more', { count: data.total - RESULTS })}</Muted>
      )}
    </Stack>
  )
}

type LineProps = Omit<Props, 'isBusy'> & { line: WorkLine; problem?: string }

function Line({ job, sheet, line, problem }: LineProps): ReactElement {
  const t = useT()
  const { variantId, name, quantity, stock } = line
  const difference = quantity - (stock ?? 0)
  return (
    <Flex as="li" wrap="wrap" align="center" columnGap="2" py="2" borderTopWidth="1px">
      <chakra.div flex="1 1 6rem">
        <chakra.p fontWeight="medium">{name}</chakra.p>
        {job !== 'labels' && (
          <Muted fontSize="xs" color={job === 'count' && difference ? 'warning' : undefined}>
            {stock === null
              ? t(`stockroom.${job}.untracked`)
              : t(`stockroom.${job}.line`, { stock, difference })}
          </Muted>
        )}
      </chakra.div>
      <QuantityStepper
        label={t('counter.quantityOf', { name })}
        value={quantity}
        min={job === 'count' ? 0 : 1}
        max={MAX_QUANTITY}
        onChange={(value) => sheet.setQuantity(variantId, value)}
      />
      <IconButton
        label={t('counter.remove', { name })}
        me="-2"
        onClick={() => sheet.remove(variantId)}
      >
        <TrashIcon />
      </IconButton>
      {problem && (
        <chakra.p role="alert" w="full" color="danger">
          {problem}
        </chakra.p>
      )}
    </Flex>
  )
}

type WorksheetEditorProps = PropsWithChildren<Props & { failure: unknown; sent?: WorkLine[] }>

/** Finds variants, and lists them with their quantities. Its children act on the list. */
export function WorksheetEditor({
  failure,
  sent,
  children,
  ...props
}: WorksheetEditorProps): ReactElement {
  const t = useT()
  const { job, sheet, isBusy } = props
  const { lines } = sheet
  const problemOf = ({ variantId }: WorkLine): string | undefined =>
    fieldsOf(failure)[`lines.${sent?.findIndex((line) => line.variantId === variantId)}`]

  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}
      alignItems="start"
      gap={{ base: '4', lg: '8' }}
    >
      <Finder {...props} />
      <Stack gap="4">
        <Panel title={t('stockroom.list', { variants: lines.length, units: countUnits(lines) })}>
          <Muted>{t(`stockroom.${job}.hint`)}</Muted>
          {lines.length > 0 && (
            <chakra.fieldset disabled={isBusy} minW="0">
              <ul>
                {lines.map((line) => (
                  <Line key={line.variantId} {...{ job, sheet, line }} problem={problemOf(line)} />
                ))}
              </ul>
              <DialogButton
                variant="link"
                color="fg.muted"
                dialog={(onClose) => (
                  <ConfirmDialog
                    title={t('stockroom.clear.ask')}
                    action={t('stockroom.clear')}
                    onConfirm={sheet.clear}
                    onClose={onClose}
                  >
                    {t('stockroom.clear.hint')}
                  </ConfirmDialog>
                )}
              >
                {t('stockroom.clear')}
              </DialogButton>
            </chakra.fieldset>
          )}
        </Panel>
        {lines.length > 0 && (
          <SaveBar display="grid" justifyContent="stretch">
            <MissCount scans={sheet.scans} />
            {children}
          </SaveBar>
        )}
      </Stack>
    </Grid>
  )
}
