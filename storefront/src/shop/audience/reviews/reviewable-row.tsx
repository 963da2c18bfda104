import { chakra, Flex, Stack } from '@chakra-ui/react'
import type { ReviewableProduct } from '@vitrina/shared/audience/review-views'
import { useRef, useState, type ReactElement } from 'react'
import type { Api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { GivenStars } from '~/ui/given-stars'
import { toast } from '~/ui/toast'
import { ReviewForm, type ReviewDraft } from './review-form'

type ReviewableRowProps = {
  product: ReviewableProduct
  author: string
  onSend: (api: Api, draft: ReviewDraft) => Promise<void>
}

export function ReviewableRow({ product, author, onSend }: ReviewableRowProps): ReactElement {
  const t = useT()
  const heading = useRef<HTMLHeadingElement>(null)
  const [isOpen, setOpen] = useState(false)
  const { name, review, reviewedBefore } = product
  const canWrite = !review && !reviewedBefore

  async function send(api: Api, draft: ReviewDraft): Promise<void> {
    await onSend(api, draft)
    toast({ tone: 'success', title: t('reviews.thanks') })
    // The form held the focus, and is gone.
    heading.current?.focus()
  }

  return (
    <Stack as="li" gap="3" py="4" borderTopWidth="1px" overflowWrap="anywhere">
      <Flex wrap="wrap" align="center" justify="space-between" gap="3">
        <chakra.h3 ref={heading} tabIndex={-1} fontWeight="medium">
          {name}
        </chakra.h3>
        {review && (
          <Badge tone={review.status === 'approved' ? 'success' : 'info'}>
            {t(`reviews.status.${review.status}`)}
          </Badge>
        )}
        {reviewedBefore && (
          <chakra.p fontSize="sm" color="fg.muted">
            {t('reviews.already')}
          </chakra.p>
        )}
        {canWrite && (
          <Button
            variant={isOpen ? 'link' : 'outline'}
            aria-label={isOpen ? undefined : t('reviews.writeFor', { name })}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {t(isOpen ? 'common.cancel' : 'reviews.write')}
          </Button>
        )}
      </Flex>
      {review && <GivenStars stars={review.stars} />}
      {review?.text && (
        <chakra.p color="fg.muted" whiteSpace="pre-line">
          {review.text}
        </chakra.p>
      )}
      {canWrite && isOpen && <ReviewForm author={author} onSend={send} />}
    </Stack>
  )
}
