import { Box, chakra, Flex } from '@chakra-ui/react'
import { shownName } from '@vitrina/shared/catalog/category-names'
import type { StaffCategory } from '@vitrina/shared/catalog/staff-categories'
import { useState, type ReactElement } from 'react'
import { SendFailure } from '~/admin/ui/send-failure'
import { useSend } from '~/forms/use-send'
import { useLocale } from '~/lib/use-locale'
import { useT } from '~/lib/use-t'
import { Button } from '~/ui/button'
import { GuardedDialog } from '~/ui/guarded-dialog'
import { toast } from '~/ui/toast'
import { MoveButtons } from './move-buttons'
import { inNameOrder, useCategoryChange } from './use-categories'

type OrderDialogProps = { categories: StaffCategory[]; onClose: () => void }

export function OrderDialog({ categories, onClose }: OrderDialogProps): ReactElement {
  const t = useT()
  const locale = useLocale()
  const change = useCategoryChange()
  const [opened] = useState(categories)
  const [order, setOrder] = useState(opened)
  const [moved, setMoved] = useState<StaffCategory>()
  const hasWork = order.some((category, index) => category !== opened[index])

  const { send, isBusy, failure } = useSend(async (api) => {
    await change(api, '', { method: 'PATCH', body: { order: order.map(({ id }) => id) } })
    toast({ title: t('categories.order.saved') })
    onClose()
  })

  function move(category: StaffCategory, to: number): void {
    setOrder(order.filter((each) => each !== category).toSpliced(to, 0, category))
    setMoved(category)
  }

  const footer = (
    <Flex flex="1" direction="column" gap="3">
      <SendFailure failure={failure} />
      <Flex justify="flex-end" gap="3">
        <Button variant="outline" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button
          loading={isBusy}
          mdDown={{ flex: '1' }}
          onClick={() => (hasWork ? void send() : onClose())}
        >
          {t('categories.order.save')}
        </Button>
      </Flex>
    </Flex>
  )

  return (
    <GuardedDialog title={t('categories.order.title')} {...{ footer, hasWork, onClose }}>
      <Button
        variant="link"
        onClick={() => setOrder(inNameOrder(order, locale, (each) => shownName(locale, each)))}
      >
        {t('categories.order.byName')}
      </Button>
      <ol>
        {order.map((category, from) => {
          const name = shownName(locale, category)
          return (
            <Flex
              as="li"
              key={category.id}
              align="center"
              mx="-2"
              ps="2"
              borderTopWidth="1px"
              bg={category === moved ? 'accent.subtle' : undefined}
            >
              <chakra.span flex="1" minW="0" py="2" fontSize="sm" overflowWrap="anywhere">
                {name}
              </chakra.span>
              <MoveButtons
                name={name}
                from={from}
                count={order.length}
                onMove={(to) => move(category, to)}
              />
            </Flex>
          )
        })}
      </ol>
      <Box role="status" srOnly top="0">
        {moved &&
          t('categories.order.moved', {
            name: shownName(locale, moved),
            place: order.indexOf(moved) + 1,
            count: order.length,
          })}
      </Box>
    </GuardedDialog>
  )
}
