from spanfit.ui.host import serve

serve("svd")
