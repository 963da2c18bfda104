import { chakra } from '@chakra-ui/react'
import { changedByPercent } from '@vitrina/shared/catalog/bulk-change'
import type { StaffProductRow } from '@vitrina/shared/catalog/staff-views'
import { useId, useState, type ReactElement, type SyntheticEvent } from 'react'
import { FormFooter } from '~/admin/ui/form-footer'
import { ProgressBar } from '~/admin/ui/progress-bar'
import { firstProblem } from '~/forms/use-send'
import { isUnanswered } from '~/lib/api-error'
import { useErrorMessage } from '~/lib/use-error-message'
import { useMoney } from '~/lib/use-money'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { Dialog } from '~/ui/dialog'
import { SelectField } from '~/ui/select'
import { toast } from '~/ui/toast'
import { BULK_ACTIONS, taskOf, type BulkAction } from './bulk-actions'
import { BulkValue } from './bulk-value'
import { useBulkRun, type Progress } from './use-bulk-run'

const BLANK = { value: '', name: '' }
const MOST_NAMED = 5

type BulkDialogProps = {
  ids: number[]
  /** Those of them that are on view. */
  rows: StaffProductRow[]
  onChanged: () => void
  onClose: () => void
}

export function BulkDialog({ ids, rows, onChanged, onClose }: BulkDialogProps): ReactElement {
  const t = useT()
  const money = useMoney()
  const errorMessage = useErrorMessage()
  const formId = useId()
  const [action, setAction] = useState<BulkAction>('feature')
  const [input, setInput] = useState(BLANK)
  const [wasTried, setTried] = useState(false)
  const task = taskOf(action, input)
  const count = ids.length

  function end({ left, done, keptByTag }: Progress): void {
    const kept = keptByTag > 0 ? t('products.bulk.keptByTag', { count: keptByTag }) : undefined
    const changed = done - keptByTag
    const title =
      left.length > 0
        ? t('products.bulk.partly', { done: changed, count })
        : t('products.bulk.done', { count: changed })
    toast({ title, description: kept })
    onChanged()
  }
  const bulk = useBulkRun(ids, end)
  const { done, isRunning, failure, refused } = bulk

  function apply(event: SyntheticEvent): void {
    event.preventDefault()
    setTried(true)
    if (task) void bulk.run(task)
  }

  function close(): void {
    if (isRunning) bulk.stop()
    else if (done > 0) end(bulk)
    else onClose()
  }

  function choose(value: string): void {
    setAction(BULK_ACTIONS.find((each) => each === value) ?? action)
    setInput(BLANK)
    setTried(false)
  }

  function priceChange({ price }: StaffProductRow): string {
    const change = task && 'change' in task ? task.change : {}
    const after = change.percent ? changedByPercent(price, change.percent) : change.price
    return after === undefined ? '' : `${money(price)} → ${money(after)}`
  }

  function explain(): ReactElement[] | string {
    if (isUnanswered(failure)) return t('products.bulk.unanswered')
    if (refused.length === 0) return firstProblem(failure) ?? errorMessage(failure)
    return refused.slice(0, MOST_NAMED).map(({ id, problem }) => {
      const name = rows.find((row) => row.id === id)?.name ?? `#${id}`
      return <p key={id}>{`${name}: ${problem}`}</p>
    })
  }

  const skip = task && refused.length > 0 && refused.length < bulk.left.length && (
    <Button
      variant="outline"
      size="sm"
      onClick={() =>
        void bulk.run(
          task,
          refused.map(({ id }) => id),
        )
      }
    >
      {t('products.bulk.skip', { count: refused.length })}
    </Button>
  )
  const footer = (
    <FormFooter formId={formId} isBusy={isRunning} onCancel={close}>
      {t(done > 0 && !isRunning ? 'products.bulk.resume' : 'products.bulk.apply')}
    </FormFooter>
  )

  return (
    <Dialog title={t('products.bulk.title', { count })} footer={footer} onClose={close}>
      <chakra.form id={formId} display="grid" gap="4" noValidate onSubmit={apply}>
        {failure !== undefined && (
          <Alert
            tone="danger"
            title={t(done > 0 ? 'products.bulk.stopped' : 'products.bulk.failed')}
            action={skip}
          >
            {explain()}
          </Alert>
        )}
        {done > 0 && (
          <div>
            <chakra.p role="status" mb="2" fontSize="sm">
              {t('products.bulk.partly', { done, count })}
            </chakra.p>
            <ProgressBar
              aria-label={t('products.bulk.title', { count })}
              done={done}
              total={count}
            />
          </div>
        )}
        <chakra.fieldset display="grid" gap="4" minW="0" disabled={bulk.task !== undefined}>
          <SelectField
            label={t('products.bulk.action')}
            value={action}
            onChange={({ target }) => choose(target.value)}
          >
            {BULK_ACTIONS.map((each) => (
              <option key={each} value={each}>
                {t(`products.bulk.action.${each}`)}
              </option>
            ))}
          </SelectField>
          <BulkValue
            action={action}
            input={input}
            isWrong={wasTried && !task}
            onChange={setInput}
          />
        </chakra.fieldset>
        <chakra.ul display="grid" gap="1.5" color="fg.muted" fontSize="sm">
          {count > rows.length && (
            <chakra.li color="fg" fontWeight="medium">
              {t('products.bulk.beyond', { count: count - rows.length, shown: rows.length })}
            </chakra.li>
          )}
          {rows.map((row) => (
            <chakra.li key={row.id} display="flex" justifyContent="space-between" gap="3" minW="0">
              <chakra.span truncate>{row.name}</chakra.span>
              <chakra.span flexShrink={0}>{priceChange(row)}</chakra.span>
            </chakra.li>
          ))}
        </chakra.ul>
      </chakra.form>
    </Dialog>
  )
}
