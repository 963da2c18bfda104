import { Flex, Grid } from '@chakra-ui/react'
import { useState, type KeyboardEvent, type PropsWithChildren, type ReactElement } from 'react'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { FieldError } from '~/ui/field'

type InlineFormProps = PropsWithChildren<{
  /** Why it can't be added as it is typed, if so. */
  mistake: string | false
  onAdd: (api: Api) => Promise<void>
  onClose: () => void
}>

/** A few fields that add something from within the product's form, since forms can't nest. */
export function InlineForm({ mistake, onAdd, onClose, children }: InlineFormProps): ReactElement {
  const t = useT()
  const [shownMistake, showMistake] = useState<string | false>(false)
  const { send, isBusy, failure } = useSend((api) => onAdd(api).then(onClose))
  const refusal = useProblem(failure)
  const problem = shownMistake || refusal

  function add(): void {
    showMistake(mistake)
    if (!mistake) void send()
  }

  /** Enter would otherwise save the whole product. */
  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    if (!isBusy) add()
  }

  return (
    <Grid gap="3" mt="3" p="4" bg="bg.subtle" borderRadius="md" onKeyDown={addOnEnter}>
      {children}
      {problem && <FieldError>{problem}</FieldError>}
      <Flex gap="2">
        <Button size="sm" loading={isBusy} onClick={add}>
          {t('productForm.addValue')}
        </Button>
        <Button size="sm" variant="ghost" onClick={onClose}>
          {t('common.cancel')}
        </Button>
      </Flex>
    </Grid>
  )
}
