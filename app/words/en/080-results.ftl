## Guess It: why a result wasn't sent

gi-result-invalid =
    The result can’t be sent, because its { $field ->
        [name] name
        [learner-id] learner id
        [activity] activity
        [title] title
        [score-label] score label
        [score] score
        [list] list
       *[other] { $field }
    } is not valid. Reload the page and try again.
gi-result-missing = The result of { $name } in “{ $title }” wasn’t sent.
# $cause is one or more whole sentences.
gi-result-kept = { $cause } It is kept on this device, and will be sent by itself.
gi-result-unwanted = This site doesn’t take results. Download the summary instead.
gi-result-too-many = Too many results came from this address. Try again in { $seconds } s.
gi-result-queue-full = Too many results are waiting for the record store. Download the summary, and tell the site’s host.
gi-result-store-failed = The site can’t keep results just now. Try again later, or download the summary.

