from spanfit.ui.shell import run_app

run_app()
