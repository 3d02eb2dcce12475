## A site with a password, and what the server refuses before any page

sign-in = Sign in
sign-in-why = This library is private. Whoever runs it can give you the password.
sign-in-password = Password
sign-in-wrong = That isn’t the password. Try again.
sign-in-cut-short = That didn’t arrive whole. Try again.
sign-in-too-many = There were too many wrong passwords. Wait { $seconds } s, then try again.
sign-out = Sign out
sign-out-title = Sign out of this site?
sign-out-effect = The site’s books, and your unfinished runs on them, are removed from this browser. Your scores and your own books stay.
sign-out-cancel = Go back to the site
signed-out = You are signed out. Enter the password to sign in again.
refused-signed-out = This site is private. Reload the page to sign in.
refused-other-site = This request came from another site, so it was refused. If the site is behind a proxy, have that pass the Host header on unchanged.
unknown-host-name = Unknown name

## The foot of every page

footer-transfer = Back up or move your data
footer-library-check = Book files and problems
footer-feedback = Bugs, wishes and accessibility
footer-donate = Donate
footer-copy-address = Copy the site’s address
footer-copy-failed = Copy it yourself: { $address }

