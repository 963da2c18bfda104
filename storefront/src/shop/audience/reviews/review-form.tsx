import { chakra, Flex, Stack } from '@chakra-ui/react'
import { MAX_REVIEW_LENGTH } from '@vitrina/shared/audience/review-terms'
import { pagePath } from '@vitrina/shared/content/page-view'
import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'
import { useT } from '~/lib/use-t'
import { Alert } from '~/ui/alert'
import { Button } from '~/ui/button'
import { TextareaField } from '~/ui/text-field'
import { TextLink } from '~/ui/text-link'
import { StarPicker } from './star-picker'

export type ReviewDraft = { stars: number; text: string }

type ReviewFormProps = { author: string; onSend: (api: Api, draft: ReviewDraft) => Promise<void> }

export function ReviewForm({ author, onSend }: ReviewFormProps): ReactElement {
  const t = useT()
  const [stars, setStars] = useState(0)
  const [text, setText] = useState('')
  const [wasTried, setTried] = useState(false)
  const { send, isBusy, failure } = useSend(onSend, { keepsFailure: true })
  const problem = useProblem(failure)

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    setTried(true)
    if (stars) void send({ stars, text })
  }

  return (
    <Stack as="form" gap="4" onSubmit={submit}>
      <StarPicker
        value={stars}
        onChange={setStars}
        error={wasTried && !stars ? t('reviews.chooseStars') : undefined}
      />
      <TextareaField
        label={t('reviews.yourText')}
        optional
        maxLength={MAX_REVIEW_LENGTH}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <chakra.p fontSize="sm" color="fg.muted">
        {t('reviews.shownAs', { author: author || t('reviews.anonymous') })}{' '}
        <TextLink to={pagePath('privacy-policy')} target="_blank">
          {t('reviews.privacy')}
        </TextLink>
      </chakra.p>
      {problem && <Alert tone="danger">{problem}</Alert>}
      <Flex>
        <Button type="submit" loading={isBusy}>
          {t('reviews.send')}
        </Button>
      </Flex>
    </Stack>
  )
}
