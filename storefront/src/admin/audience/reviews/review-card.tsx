import { chakra, Flex } from '@chakra-ui/react'
import type { StaffReview } from '@vitrina/shared/audience/review-views'
import { productPath } from '@vitrina/shared/catalog/product-path'
import { useState, type ReactElement } from 'react'
import { useDocumentChange } from '~/admin/ui/use-document-change'
import { useMoment } from '~/lib/use-moment'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button, IconButton } from '~/ui/button'
import { ConfirmDialog } from '~/ui/confirm-dialog'
import { TrashIcon } from '~/ui/icons'
import { Stars } from '~/ui/stars'
import { TextLink } from '~/ui/text-link'

const VERDICTS = ['approved', 'rejected'] as const

type ReviewCardProps = { review: StaffReview; onChanged: () => Promise<unknown> }

export function ReviewCard({ review, onChanged }: ReviewCardProps): ReactElement {
  const t = useT()
  const moment = useMoment()
  const [pressed, setPressed] = useState<(typeof VERDICTS)[number] | 'delete'>()
  const { isBusy, update, remove } = useDocumentChange(`/api/reviews/${review.id}`, onChanged)

  function decide(status: (typeof VERDICTS)[number]): void {
    if (isBusy) return
    setPressed(status)
    void update({ status }, t(`moderation.done.${status}`))
  }

  return (
    <Flex
      as="li"
      direction="column"
      gap="2"
      p={{ base: '4', md: '5' }}
      layerStyle="panel"
      overflowWrap="anywhere"
    >
      <Flex align="center" justify="space-between" gap="3">
        <Stars rating={{ average: review.stars, count: 1 }} />
        {review.demo && <Badge>{t('moderation.demo')}</Badge>}
      </Flex>
      <chakra.h2 fontWeight="semibold">
        <TextLink to={productPath({ id: review.product.number, slug: review.product.slug })}>
          {review.product.name}
        </TextLink>
      </chakra.h2>
      <chakra.p whiteSpace="pre-wrap" color={review.text ? undefined : 'fg.muted'}>
        {review.text || t('moderation.noText')}
      </chakra.p>
      <chakra.p
        fontSize="xs"
        color="fg.muted"
      >{`${review.author || t('moderation.anonymous')} · ${moment(review.createdAt)}`}</chakra.p>
      <Flex align="center" gap="2" mt="auto" pt="2">
        {VERDICTS.filter((status) => status !== review.status).map((status) => (
          <Button
            key={status}
            size="sm"
            variant={status === 'approved' ? 'solid' : 'outline'}
            loading={isBusy && pressed === status}
            onClick={() => decide(status)}
          >
            {t(`moderation.to.${status}`)}
          </Button>
        ))}
        <IconButton
          label={t('inbox.delete')}
          ms="auto"
          me="-2"
          onClick={() => setPressed('delete')}
        >
          <TrashIcon />
        </IconButton>
      </Flex>
      {pressed === 'delete' && (
        <ConfirmDialog
          title={t('moderation.confirmDelete')}
          action={t('inbox.delete')}
          loading={isBusy}
          onConfirm={() => remove(t('moderation.deleted')).then(() => setPressed(undefined))}
          onClose={() => setPressed(undefined)}
        >
          {t('moderation.confirmDeleteHint')}
        </ConfirmDialog>
      )}
    </Flex>
  )
}
